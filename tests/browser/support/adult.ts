import { randomUUID } from "node:crypto";
import type { Page } from "@playwright/test";

/** Signs up a new adult through the screens, and ends on /teach. */
export async function signUp(page: Page, email = `${randomUUID()}@school.example`, origin = "") {
  const password = "seven purple monsters";
  await page.goto(`${origin}/sign-up`);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.getByRole("button", { name: "Make my account" }).click();
  const recoveryCode = await keepRecoveryCode(page);
  await page.waitForURL("**/teach");
  return { email, password, recoveryCode };
}

/** Reads the recovery code that is on show, and goes on. */
export async function keepRecoveryCode(page: Page): Promise<string> {
  const code = await page.getByRole("code").innerText();
  await page.getByRole("button", { name: "I have kept it" }).click();
  return code;
}
