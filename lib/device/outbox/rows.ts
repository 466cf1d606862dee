import type { Receipt } from "@/lib/records/sync-protocol";
import { type RecordRow, storage } from "../storage";
import { announce } from "./watch";

/** A row as it was sent, and the tokens that went with it. */
export interface Answered {
  readonly row: RecordRow;
  readonly tokens: string;
  readonly receipt: Receipt;
}

/** Everyone's, oldest first, with those that were refused. */
export async function waitingRows(): Promise<RecordRow[]> {
  return (await storage()).getAllFromIndex("records", "waiting");
}

/** Each row is read again here, since play may have gone on while the server was answering. */
export async function settle(answers: readonly Answered[]): Promise<void> {
  const transaction = (await storage()).transaction("records", "readwrite");
  async function write(): Promise<void> {
    for (const { row: sent, tokens, receipt } of answers) {
      const cursor = await transaction.store.index("id").openCursor(sent.record.id);
      if (!cursor?.value.waiting) continue;
      const { waiting, refusal, ...row } = cursor.value;
      if (receipt.status === "refused") {
        const { code, message } = receipt;
        await cursor.update({ ...row, waiting, refusal: { code, message, at: Date.now(), tokens } });
      } else {
        await cursor.update(receipt.events >= row.record.events.length ? row : { ...row, waiting });
      }
    }
  }
  await Promise.all([write(), transaction.done]);
  announce("settled");
}
