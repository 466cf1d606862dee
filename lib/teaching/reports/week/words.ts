/** What This week, and a finding's page, say in their own voice. */
import { amount } from "@/lib/ui/amount";

export const WEEK_WORDS = {
  total: "Total",
  totalOfAll: (pupils: number): string => `Total of all ${pupils.toLocaleString("en")}`,
  next: "What to do next",
  played: (played: number, all: number) => `${played} of ${amount(all, "pupil")} played`,
  findings: "Findings",
  otherFindings: "More findings",
  nothing: "Nothing stands out",
  nothingAbout: "Everyone has played, and no slip keeps coming back. More days may show more.",
  more(findings: number, mended: number): string {
    const more = amount(findings, "more finding");
    return mended === 0 ? more : `${more}, and ${amount(mended, "mistake")} mended`;
  },
} as const;
