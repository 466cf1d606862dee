import { readFileSync } from "node:fs";
import { reckon } from "../support/reckon";
import { expect, test } from "./support/test";

const cases: typeof import("../cases/adsumudi.json") = JSON.parse(readFileSync("tests/cases/adsumudi.json", "utf8"));
const API = "/api/v1/adsumudi";

test.describe("the JSON routes and the command @laptop", () => {
  test("every worked card has its count of solutions, and the command prints the same JSON", async ({ request }) => {
    const bodies: string[] = [];
    for (const { numbers, target, solutions } of cases.cards) {
      const response = await request.get(`${API}/solve?numbers=${numbers}&target=${target}`);
      bodies.push(await response.text());
      const body = await response.json();
      expect(body).toMatchObject({ numbers, target });
      expect(body.stars === null).toBe(body.solutions.length === 0);
      for (const [size, count] of Object.entries(solutions)) {
        const sizes: number[] = body.solutions.map((solution: { size: number }) => solution.size);
        expect(sizes.filter((other) => other === Number(size))).toHaveLength(count);
        expect(body.difficulty[size] !== null).toBe(sizes.some((other) => other >= Number(size)));
      }
    }
    expect(JSON.parse(bodies[1] ?? "").solutions[0]).toEqual({ size: 2, text: "13 + 2", plain: true });
    const input = cases.cards.map(({ numbers, target }) => `${numbers.join(" ")} = ${target}\n`).join("");
    expect(await reckon(["solve", "--json"], { input })).toEqual({
      status: 0,
      stdout: `${bodies.join("\n")}\n`,
      stderr: "",
    });
  });

  test("every worked check has its verdict, and an over-long answer is unreadable", async ({ request }) => {
    const long = {
      numbers: [1, 5],
      target: 6,
      level: "easy",
      expression: "1+".repeat(500),
      ok: false,
      reason: "unreadable",
    };
    for (const { numbers, target, level, expression, ...verdict } of [...cases.checks, long]) {
      const response = await request.get(`${API}/check`, {
        params: { numbers: `${numbers}`, target, level, expression },
      });
      expect([response.status(), await response.json()], expression).toEqual([200, verdict]);
    }
  });

  test("bad input and unknown routes get a JSON error", async ({ request }) => {
    for (const [path, status, code] of [
      [`${API}/solve`, 400, "numbers-missing"],
      [`${API}/solve?numbers=1,2.5&target=3`, 400, "number-not-whole"],
      [`${API}/solve?numbers=1,2&target=10000`, 400, "target-too-large"],
      [`${API}/check?numbers=1&target=3&level=easy&expression=1`, 400, "too-few-numbers"],
      [`${API}/check?numbers=1,2&target=3&level=tricky&expression=1`, 400, "unknown-level"],
      [`${API}/check?numbers=1,2&target=3&level=easy`, 400, "expression-missing"],
      [`${API}/nothing`, 404, "not-found"],
      ["/api", 404, "not-found"],
    ] as const) {
      const response = await request.get(path);
      expect([response.status(), await response.json()], path).toEqual([
        status,
        { error: { code, message: expect.any(String) } },
      ]);
    }
  });

  test("a page at another origin can read answers and errors", async ({ browser, server }) => {
    const elsewhere = server.url.includes("localhost") ? "127.0.0.1" : "localhost";
    // Our own pages may not fetch from other origins, so this one has our policy lifted.
    const home = `http://${elsewhere}:${new URL(server.url).port}/api/v1/health`;
    const other = await browser.newPage({ bypassCSP: true });
    await other.goto(home);
    const read = (query: string) =>
      other.evaluate(async (url) => (await fetch(url)).json(), new URL(`${API}/solve?${query}`, server.url).href);
    expect(await read("numbers=1,2&target=3")).toMatchObject({ target: 3 });
    expect(await read("numbers=1,2")).toMatchObject({ error: { code: "target-missing" } });
    await other.close();
  });

  test("the command solves a card in its arguments, and needs no database", async () => {
    const env = { DATABASE_URL: "not a database" };
    const { status, stdout } = await reckon(["solve", "3", "3", "8", "8", "=", "24"], { env });
    expect(status).toBe(0);
    expect(stdout).toContain("With 4 numbers (1):\n  8 ÷ (3 − 8 ÷ 3)\n");
    expect((await reckon(["solve", "1,1,1,1,1=7"])).stdout).toMatch(/no solution\. The nearest is .* = 6\./);
  });

  test("a bad line is named, keeps its place, and stops nothing", async () => {
    const input = "\ufeff1 2 = 3\r\n\r\n1 x = 3\r\n2 2 = 4";
    const { status, stdout, stderr } = await reckon(["solve", "--json"], { input });
    expect(status).toBe(1);
    expect(stderr).toBe("error: line 3: “x” is not a whole number from 0 to 999.\n");
    expect(
      stdout
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toMatchObject([{ target: 3 }, { error: { code: "number-not-whole", line: 3 } }, { target: 4 }]);
  });
});
