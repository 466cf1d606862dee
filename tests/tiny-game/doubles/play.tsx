import type { BoardDescriptor } from "@/lib/play/descriptor";

export const doublesDescriptor: BoardDescriptor<"doubles"> = {
  family: "doubles",
  name: "Doubles",
  aim: "Double the number.",
  facts: "Adding · 1 or 2 players",
  Cover: () => <p>7 + 7</p>,
  colours: { light: { accent: "#1d4ed8", tint: "#dbeafe" }, dark: { accent: "#93c5fd", tint: "#172554" } },
  href: "/doubles",
  pages: ["/doubles"],
  monsters: {},
  modes: { doubles: { name: "Doubles", result: (score) => `${score} doubled` } },
  pointRule: "A point for each right double.",
  practice: { unit: "game", topic: ({ largest }) => `up to ${largest}` },
  load: async () => (await import("./board")).BOARDS,
  bests: { most: "Most doubles in a game" },
};
