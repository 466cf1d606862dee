import { DrizzleQueryError } from "drizzle-orm";
import { afterEach, expect, test, vi } from "vitest";
import { log } from "./log";
import { refusalFor } from "./respond";

afterEach(() => void vi.restoreAllMocks());

test.each(["ECONNRESET", "ECONNREFUSED", "EPIPE", "ETIMEDOUT", "ENOTFOUND"])(
  "%s is blamed on the database only when a query gave it",
  (code) => {
    const logged = vi.spyOn(log, "error").mockImplementation(() => {});
    const cause = Object.assign(new Error("Some connection failed"), { code });
    expect(() => refusalFor(cause)).toThrow(cause);
    expect(() => refusalFor(new TypeError("fetch failed", { cause }))).toThrow("fetch failed");
    expect(logged).not.toHaveBeenCalled();

    expect(refusalFor(new DrizzleQueryError("select 1", [], cause)).code).toBe("unavailable");
    expect(logged).toHaveBeenCalledExactlyOnceWith("The database failed", expect.any(Error));
  },
);
