import { expect, test } from "./support/test";

test("every response carries the security headers @laptop", async ({ request }) => {
  for (const path of ["/", "/no-such-page", "/api/v1/health"]) {
    const headers = (await request.get(path)).headers();
    expect(headers["content-security-policy"]).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
    expect(headers["content-security-policy"]).not.toContain("unsafe-eval");
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "same-origin" });
    expect(headers).not.toHaveProperty("x-powered-by");
  }
});

test("the home page loads over plain http on a school network @phone", async ({ page, server }) => {
  await page.goto(server.url.replace("localhost", "school.test"));
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  expect(await page.evaluate(() => window.isSecureContext)).toBe(false);
});

test("a page cannot send anything to another origin @laptop", async ({ page, server, consoleErrors }) => {
  consoleErrors.allow(/Content Security Policy/);
  await page.goto("/");
  const elsewhere = server.url.replace("localhost", "127.0.0.1");
  const broken = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(url).catch(() => {});
      }),
    elsewhere,
  );
  expect(broken).toBe("connect-src");
});
