import { resolve } from "node:path";

// Turbopack would look for a relative path from inside .next.
export default { plugins: { "@tailwindcss/postcss": {}, [resolve("scripts/steps/child-selectors.js")]: {} } };
