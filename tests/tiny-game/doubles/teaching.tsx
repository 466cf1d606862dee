import { type Share, shareChart, shareOf, type TeachingDescriptor } from "@/lib/teaching/descriptor";
import type { Narrator, Picture } from "@/lib/teaching/narrator";
import { doubles, type Move, type View } from "./rules";

interface DoublesPicture extends Picture {
  readonly number: number | null;
}

const narrator: Narrator<Move, View, DoublesPicture> = {
  scene: ({ number }) =>
    number === null ? null : { part: "game", words: `Double ${number}.`, picture: { game: "doubles", number } },
  tell: ({ answer }, { number }) => [
    {
      words: `Said that double ${number} is ${answer}.`,
      mark: answer / 2 === number ? "right" : "slip",
      picture: { game: "doubles", number },
    },
  ],
};

export const doublesTeaching: TeachingDescriptor<Share> = {
  replay: {
    narrators: () => [[doubles, narrator]],
    Board: ({ picture }: { readonly picture: DoublesPicture }) => <p>On the table: {picture.number}</p>,
  },
  columns: [{ key: "doubled", heading: "Numbers doubled", csvHeadings: ["Numbers doubled"] }],
  totals: (evidence) => shareOf(evidence.map(({ right }) => right)),
  figures: ({ right }) => ({ doubled: right }),
  trend: shareChart(
    {
      title: "Doubles that were right",
      axis: "Share of doubles",
      counts: ({ right, tries }) => `${right} of ${tries} doubles`,
    },
    (share) => share,
  ),
  forParents: {
    played: ({ game, count }) => `${game}, where you double numbers: ${count} doubles.`,
    count: ({ right }) => right,
  },
};
