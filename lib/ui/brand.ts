/** What browsers and home screens are told about us. They cannot read the style sheet, so two colours are repeated. */
export const BRAND = {
  name: "Reckon",
  paper: "#fbf5e9",
  darkPaper: "#1e1833",
} as const;
