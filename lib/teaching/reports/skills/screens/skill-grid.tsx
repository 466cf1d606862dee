/** The class's two grids of pupils by skill: what they know, and what they tried in the chosen days. */
import type { ReactNode } from "react";
import { curriculumOf } from "@/lib/learning/curriculum";
import { classAddress, pupilAddress } from "@/lib/people/classes/pages";
import { wordsOf } from "@/lib/platform/language/words";
import { practiceFor } from "@/lib/teaching/list";
import { setPracticeFor } from "@/lib/teaching/practice-address";
import { ACTION, ReportPanel } from "@/lib/teaching/report-panel";
import { pageOfPupils, type Scope, scopeQuery } from "@/lib/teaching/scope";
import { Fold } from "@/lib/ui/fold";
import { Link } from "@/lib/ui/link";
import { QueryPager } from "@/lib/ui/query-pager";
import { type ClassSkill, type GridRow, needingPractice, type SkillCell } from "../grid";
import { skillsAddress } from "../views";
import { fromAllPlay, HowJudged, MasteryMark, TallyMark } from "./marks";

const WORDS = wordsOf("skillStanding");
const CURRICULUM_NAMES = wordsOf("curriculumNames");
const PINNED = "sticky inset-s-0 z-10 bg-surface pe-2 text-start";

interface GridProps {
  readonly scope: Scope;
  readonly grid: readonly GridRow[];
}

function skillsOf(grid: readonly GridRow[]): ClassSkill[] {
  return grid[0]?.cells.map(({ skill }) => skill) ?? [];
}

export function KnowledgeGrid({ scope, grid }: GridProps): ReactNode {
  const skills = skillsOf(grid);
  const lead = (
    <>
      {fromAllPlay(scope)} {WORDS.curriculum({ name: CURRICULUM_NAMES[curriculumOf(scope.taught)] })}{" "}
      <Link href={classAddress(scope.taught.id, "settings")} className="text-accent underline print:hidden">
        {WORDS.changeCurriculum}
      </Link>
    </>
  );
  return (
    <ReportPanel title={WORDS.known} lead={lead}>
      <Grid scope={scope} grid={grid} caption={WORDS.known} mark={(cell) => <MasteryMark cell={cell} brief />}>
        <tr className="print:hidden">
          <th scope="row" className={`${PINNED} font-normal text-soft text-xs`}>
            {WORDS.toPractise}
          </th>
          {skills.map((skill) => (
            <td key={skill.id} className="px-1 text-soft text-xs">
              <ToPractise scope={scope} grid={grid} skill={skill} />
            </td>
          ))}
        </tr>
      </Grid>
      <HowJudged skills={skills} />
    </ReportPanel>
  );
}

function ToPractise({ scope, grid, skill }: GridProps & { readonly skill: ClassSkill }): ReactNode {
  const pupilIds = needingPractice(grid, skill);
  if (pupilIds.length === 0) return WORDS.nobody;
  if (!skill.topic) return WORDS.pupils({ count: pupilIds.length });
  return (
    <Link href={setPracticeFor(scope, pupilIds, practiceFor(skill.topic))} className={`${ACTION} text-xs`}>
      {WORDS.setPracticeFor({ count: pupilIds.length })}
      <span className="sr-only">: {skill.name}</span>
    </Link>
  );
}

export function TriesGrid({ scope, grid }: GridProps): ReactNode {
  if (skillsOf(grid).length === 0) return null;
  return (
    <Fold title={WORDS.tries} open={Object.values(scope.wanted).some((asked) => asked !== undefined)}>
      <p className="text-sm text-soft">{WORDS.apart}</p>
      <Grid scope={scope} grid={grid} caption={WORDS.tries} mark={(cell) => <TallyMark cell={cell} />} />
    </Fold>
  );
}

interface GridTableProps extends GridProps {
  readonly caption: string;
  mark(cell: SkillCell): ReactNode;
  /** A row above the pupils'. */
  readonly children?: ReactNode;
}

function Grid({ scope, grid, caption, mark, children }: GridTableProps): ReactNode {
  const { rows, paging } = pageOfPupils(scope, grid);
  return (
    <>
      <QueryPager paging={paging} />
      <div className="relative overflow-x-auto">
        {/* A table needs some height of its own before a mark can fill its cell. */}
        <table className="h-px w-full border-separate border-spacing-0.5 text-start text-sm [print-color-adjust:exact]">
          <caption className="sr-only">{caption}</caption>
          <thead className="align-top">
            <tr>
              <th scope="col" className={`${PINNED} font-normal text-soft`}>
                {WORDS.pupil}
              </th>
              {skillsOf(grid).map(({ id, code, name }) => (
                <th key={id} scope="col" className="min-w-24 px-1.5 font-semibold text-xs">
                  <Link href={skillsAddress(scope, { skill: id })} className="block min-h-11 hover:underline">
                    {name}{" "}
                    <span className="block font-normal text-soft">
                      <bdi>{code}</bdi>
                    </span>
                  </Link>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {children}
            {rows.map(({ pupil, cells }) => (
              <tr key={pupil.id}>
                <th scope="row" className={`${PINNED} font-medium`}>
                  <Link
                    href={pupilAddress(scope.taught.id, pupil.id, scopeQuery(scope))}
                    className="wrap-break-word flex min-h-11 w-20 items-center hover:underline"
                  >
                    <bdi className="min-w-0">{pupil.shortName}</bdi>
                  </Link>
                </th>
                {cells.map((cell) => (
                  <td key={cell.skill.id} className="h-full p-0">
                    {mark(cell)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}
