/** What browsers and home screens are told about us. They cannot read the style sheet, so two colours are repeated. */
export const BRAND = {
  name: "Reckon",
  description: "Maths games for the classroom and the kitchen table. No adverts, no trackers, and they work offline.",
  paper: "#fbf5e9",
  darkPaper: "#1e1833",
} as const;
