import { guardTransactions, type Loan, type OpenDatabase } from "./database";
import type { Place } from "./place";

/** Neither migrates it nor backs it up. Only the driver that the place needs is loaded. */
export async function openAsItIs(place: Place): Promise<OpenDatabase> {
  return "url" in place
    ? (await import("./postgres")).openPostgres(place.url, place.directUrl)
    : (await import("./embedded/open")).openEmbedded(place.folder);
}

/** On another thread. Listening, lending and closing are left to the thread that opened the database. */
export async function borrowDatabase(loan: Loan): Promise<OpenDatabase> {
  const db =
    "port" in loan
      ? (await import("./embedded/lending")).borrowConnection(loan.port)
      : (await import("./postgres")).borrowPostgres(loan.address, loan.options);
  const refuse = (): never => {
    throw new Error("This thread has only borrowed the database.");
  };
  const kind = "port" in loan ? "embedded" : "postgres";
  return { kind, db: guardTransactions(db), listen: refuse, lend: refuse, close: refuse };
}
