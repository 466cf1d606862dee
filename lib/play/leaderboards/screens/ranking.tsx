import { Footprints } from "lucide-react";
import type { ReactNode } from "react";
import { figure } from "@/lib/platform/language/notation";
import { wordsOf } from "@/lib/platform/language/words";
import { classNames } from "@/lib/ui/class-names";
import type { RankedRow } from "../class-ranking";

const WORDS = wordsOf("leaderboards");

type Row = Omit<RankedRow, "board">;

interface RankingProps {
  /** Names the table for a screen reader. */
  readonly title: string;
  /** The top, in order, and then the viewer if they are not in it. */
  readonly rows: readonly Row[];
  /** Goes before each figure. */
  readonly sign?: "+";
  readonly empty: string;
}

export function Ranking({ title, rows, sign, empty }: RankingProps): ReactNode {
  if (rows.length === 0) return <p className="my-auto text-balance py-4 text-center text-soft">{empty}</p>;
  return (
    <table aria-label={title} className="w-full border-separate border-spacing-y-1.5">
      <thead className="sr-only">
        <tr>
          <th scope="col">{WORDS.place}</th>
          <th scope="col">{WORDS.name}</th>
          <th scope="col">{WORDS.points}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, name, points, top, you }, index) => (
          // Names repeat, and a pupil's id must not reach the page.
          <tr key={index} className={you ? "*:chosen" : "*:bg-surface"}>
            <td className="w-12 rounded-s-2xl py-1.5 ps-2">
              <Medal place={place} top={top} />
            </td>
            <th scope="row" className="wrap-anywhere text-start font-medium">
              <bdi>{name}</bdi>
              {you && ` ${WORDS.you}`}
            </th>
            <td className="rounded-e-2xl px-3 text-end font-display font-semibold text-xl">
              <span dir="ltr">
                {sign}
                {figure(points)}
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Medal({ place, top }: Pick<Row, "place" | "top">): ReactNode {
  return (
    <span
      className={classNames(
        "grid size-8 place-items-center rounded-full font-display font-semibold text-lg",
        top && "border-2 border-edge",
        top && (place === 1 ? "bg-yellow text-on-yellow" : "bg-accent text-on-accent"),
      )}
    >
      {place === null ? (
        <Footprints role="img" aria-label={WORDS.onTheWay} aria-hidden={false} className="size-5" />
      ) : (
        figure(place)
      )}
    </span>
  );
}
