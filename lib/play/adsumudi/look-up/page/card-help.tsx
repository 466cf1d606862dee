import { CheckCheck, Eye, Play } from "lucide-react";
import type { ReactNode } from "react";
import { LEVELS, type Level } from "@/lib/games/level";
import { wordsOf } from "@/lib/platform/language/words";
import { address } from "@/lib/platform/query";
import { LEVEL_NAMES } from "@/lib/play/boards/table/names";
import { ButtonLink, buttonClasses } from "@/lib/ui/button";
import { ChipLink } from "@/lib/ui/chip";
import { CardPicture } from "../../card-picture";
import { levelCount } from "../../level-words";
import { hintsAt } from "../hints-at";
import type { SolvedCard } from "../look-up";
import { queryFor } from "../query";
import { AnswerCheck } from "./answer-check";
import { HintLadder } from "./hint-ladder";
import { NoAnswer } from "./no-answer";
import { NoteLookUp } from "./note-look-up";
import { Solutions } from "./solutions";

const WORDS = wordsOf("cardHelp");

interface CardHelpProps {
  readonly card: SolvedCard;
  /** Its number, if it is in our deck. */
  readonly id?: number;
  readonly level: Level;
  readonly path: string;
  /** What the page's address needs besides `path`, to name this card. */
  readonly naming?: URLSearchParams;
  /** The address that was asked for: it may hold an answer to check, or a page of solutions. */
  readonly query: URLSearchParams;
}

/** A card, with its hints, a check for an answer, and its solutions. Nothing is given away until it is asked for. */
export function CardHelp({ card, id, level, path, naming = new URLSearchParams(), query }: CardHelpProps): ReactNode {
  const hints = hintsAt(card, level);
  const atLevel = (other: Level): string => address(path, naming, { level: other });
  return (
    <>
      <NoteLookUp numbers={card.numbers} target={card.target} />
      <div className="grid wide:grid-cols-2 items-start gap-x-12 gap-y-3">
        <CardPicture
          card={card}
          stars={card.stars}
          corner={id && WORDS.id({ id })}
          mood={hints.length > 0 ? "idle" : "shrug"}
          className="mx-auto aspect-[5/4] wide:aspect-square w-full max-w-[max(18rem,54dvh)] wide:max-w-[max(18rem,68dvh)]"
        />
        <div className="flex flex-col gap-4 wide:gap-5">
          <nav aria-label={WORDS.level} className="flex gap-1.5">
            {LEVELS.map((other) => (
              <ChipLink
                key={other}
                href={atLevel(other)}
                aria-current={other === level ? "true" : undefined}
                className="flex-auto flex-col gap-0! rounded-2xl! px-2! py-1 leading-tight"
              >
                {LEVEL_NAMES[other]} <span className="font-normal text-xs">{levelCount(other)}</span>
              </ChipLink>
            ))}
          </nav>
          {hints.length > 0 ? (
            <HintLadder hints={hints} target={card.target} />
          ) : (
            <NoAnswer card={card} level={level} linkTo={atLevel} />
          )}
          <div id="check">
            <Reveal open={query.has("answer")} icon={<CheckCheck />} label={WORDS.check}>
              <AnswerCheck
                card={{ numbers: card.numbers, target: card.target }}
                level={level}
                path={path}
                fields={{ ...Object.fromEntries(naming), level }}
                sent={query.get("answer")}
              />
            </Reveal>
          </div>
          {hints.length > 0 && (
            <div className="flex flex-col gap-2.5">
              <ButtonLink href={address("/adsumudi/solo", queryFor(card), { level })} aria-describedby="counts-as-help">
                <Play /> {WORDS.play}
              </ButtonLink>
              <p id="counts-as-help" className="text-balance text-center text-sm text-soft">
                {WORDS.countsAsHelp}
              </p>
            </div>
          )}
        </div>
      </div>
      {card.solutions.length > 0 && (
        <Reveal open={query.has("size")} icon={<Eye />} label={WORDS.solutions}>
          <Solutions
            card={card}
            query={query}
            linkTo={(size, page) => `${address(path, naming, { level, size, page })}#with-${size}`}
          />
        </Reveal>
      )}
    </>
  );
}

interface RevealProps {
  readonly icon: ReactNode;
  readonly label: string;
  readonly open?: boolean;
  readonly children: ReactNode;
}

/** A button that shows what is under it, with no need of JavaScript. */
function Reveal({ icon, label, open, children }: RevealProps): ReactNode {
  return (
    <details open={open} className="open:*:first:sunk">
      <summary className={buttonClasses({}, "w-full [&::-webkit-details-marker]:hidden")}>
        {icon} {label}
      </summary>
      <div className="mt-5 animate-rise">{children}</div>
    </details>
  );
}
