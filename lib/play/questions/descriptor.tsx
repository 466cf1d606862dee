import type { ReactNode } from "react";
import type { BoardDescriptor } from "@/lib/play/descriptor";
import { Tile } from "@/lib/ui/tile";
import { load } from "./load";
import { ABOUT, subjectWords } from "./titles";

const HREF = "/questions";

export const questionsDescriptor: BoardDescriptor<"questions"> = {
  family: "questions",
  minor: true,
  get name() {
    return ABOUT.name;
  },
  get aim() {
    return ABOUT.aim;
  },
  get facts() {
    return ABOUT.facts;
  },
  Cover,
  colours: { light: { accent: "#1d55b8", tint: "#dceafd" }, dark: { accent: "#9cc7ff", tint: "#172c55" } },
  href: HREF,
  get links() {
    return { forPlayers: [{ href: HREF, label: ABOUT.link }], forTeachers: [] };
  },
  pages: [HREF],
  practice: { unit: "run", topic: subjectWords },
  monsters: {},
  get modes() {
    return {
      questions: {
        name: ABOUT.name,
        result: (score: number) => (score === 0 ? ABOUT.finished : ABOUT.rightFirstTime({ score })),
      },
      "questions-check": { name: ABOUT.check, result: () => ABOUT.finished },
    };
  },
  get pointRule() {
    return ABOUT.pointRule;
  },
  load,
};

function Cover(): ReactNode {
  return (
    <div className="grid size-full place-items-center [container-type:size]">
      <Tile shape="square" tone="accent" className="-rotate-6 [--tile:70cqmin]">
        ?
      </Tile>
    </div>
  );
}
