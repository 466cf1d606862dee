import { asDownload } from "@/lib/teaching/personal-data/export";

/** A person's export, as the file that they would save. */
export async function saved(exporting) {
  return asDownload(await exporting, "export.json").json();
}
