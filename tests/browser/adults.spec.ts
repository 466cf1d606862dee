import { json } from "node:stream/consumers";
import { expectAccessible } from "./support/accessibility";
import { keepRecoveryCode, signUp } from "./support/adult";
import { startProvider } from "./support/provider";
import { expect, test } from "./support/test";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const fill = (page, label, text) => page.getByLabel(label, { exact: true }).fill(text);
const at = (page, path) => page.waitForURL((url) => url.pathname === path);

async function exported(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download my data" }).click(),
  ]);
  return json(await download.createReadStream());
}

test("an adult signs up, forgets their password, recovers, changes it, and erases the account @phone", async ({
  page,
}) => {
  const { email, recoveryCode } = await signUp(page);
  await page.goto("/account");
  const nickname = page.getByRole("strong");
  const first = await nickname.innerText();
  await press(page, "Draw another");
  await expect(nickname).not.toHaveText(first);
  const onBoards = page.getByRole("switch", { name: "Show me on the public boards" });
  await onBoards.click();
  await expect(onBoards).not.toBeChecked();
  await page.goto("/leaderboards");
  await page.getByRole("link", { name: "Your account" }).click();
  await expect(onBoards).not.toBeChecked();
  await expectAccessible(page);
  const cookies = await page.context().cookies();
  await press(page, "Sign out");
  await at(page, "/");

  // A copy of the cookie is of no use after that.
  await page.context().addCookies(cookies);
  await page.goto("/account");
  await fill(page, "Email", email);
  await fill(page, "Password", "not my password");
  await press(page, "Sign in");
  await expect(page.getByText("That email and password do not match.")).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Use your recovery code" }).click();
  await fill(page, "Email", email.toUpperCase());
  await fill(page, "Recovery code", recoveryCode.toLowerCase());
  await fill(page, "New password", "short");
  await press(page, "Set my password");
  await expect(page.getByLabel("New password")).toHaveAccessibleDescription(/Use at least 10 characters/);
  await expect(page.getByLabel("New password")).toBeFocused();
  await fill(page, "New password", "a second password");
  await press(page, "Set my password");
  expect(await keepRecoveryCode(page)).not.toBe(recoveryCode);
  await at(page, "/account");

  await press(page, "Change password");
  await fill(page, "Current password", "a second password");
  await fill(page, "New password", "a third password");
  await press(page, "Change it");
  await expect(page.getByText("Changed.")).toBeVisible();
  await press(page, "Make a new code");
  await fill(page, "Password", "a third password");
  await press(page, "Show my new code");
  await expect(page.getByRole("code")).toBeVisible();
  await expectAccessible(page);
  await keepRecoveryCode(page);
  expect((await exported(page)).person).toMatchObject({ email, nickname: await nickname.innerText() });

  await press(page, "Erase my account");
  await fill(page, "Password", "a third password");
  await press(page, "Erase it for good");
  await at(page, "/");
  await signUp(page, email);
});

test.describe("with a school's provider", () => {
  test.use({ ownServer: true });

  test("an identity gets an account of its own, whatever email it claims @laptop", async ({
    page,
    context,
    server,
  }) => {
    // It starts the server twice more.
    test.slow();
    const plain = server.url.replace("localhost", "school.test");
    const provider = await startProvider([`${plain}/api/auth/callback/school`]);
    async function loseCookies(domain: string | RegExp = /^(school\.test|127\.0\.0\.1)$/) {
      // A page of the app could notice, and start afresh in the middle of the next step.
      await page.goto("about:blank");
      await context.clearCookies({ domain });
    }
    async function signInAtSchool(who, email, claims = {}) {
      await loseCookies();
      await page.goto(`${plain}/account`);
      await page.getByRole("link", { name: "Sign in with Oak School" }).click();
      await fill(page, "Who", who);
      await fill(page, "Email", email);
      await fill(page, "Claims", JSON.stringify(claims));
      await press(page, "Go");
    }
    async function personOnPage() {
      await page.waitForURL(`${plain}/account`);
      return (await exported(page)).person;
    }

    try {
      const { email } = await signUp(page);
      await page.goto("about:blank");
      server.env = { ...provider.env, RECKON_SIGN_UP: "school" };
      await server.restart();
      await page.goto("/sign-up");
      await expect(page.getByText("Accounts here are made by signing in through the school.")).toBeVisible();
      await expect(page.getByLabel("Password")).toBeHidden();

      await signInAtSchool("", "");
      await expect(page.getByText("was cancelled")).toBeVisible();

      await signInAtSchool("staff-1", email);
      const person = await personOnPage();
      expect(person).toMatchObject({ email, subject: "staff-1" });
      expect(await page.evaluate(() => localStorage.getItem("reckon:playing"))).toBe(person.id);
      await expect(page.getByRole("button", { name: "Change password" })).toBeHidden();

      await signInAtSchool("staff-1", "renamed@school.example");
      expect(await personOnPage()).toMatchObject({ id: person.id, email: "renamed@school.example" });
      await page.goto("/account");
      expect((await exported(page)).person).toMatchObject({ email, subject: null });

      await page.goto("about:blank");
      server.env.RECKON_OIDC_TEACHERS = "staff.school.example, roles=Teacher";
      await server.restart();
      await signInAtSchool("staff-1", "renamed@school.example");
      await expect(page.getByText("not on this server’s list of teachers")).toBeVisible();
      await signInAtSchool("staff-1", "ada@staff.school.example", { email_verified: false });
      await expect(page.getByText("did not confirm")).toBeVisible();
      await signInAtSchool("staff-1", "ada@staff.school.example");
      expect(await personOnPage()).toMatchObject({ id: person.id });
      await signInAtSchool("staff-2", "", { roles: ["Teacher"] });
      expect(await personOnPage()).toMatchObject({ subject: "staff-2", email: "staff-2" });
      await loseCookies();

      await page.goto(`${plain}/es/account`);
      await page.getByRole("link", { name: "Entrar con Oak School" }).click();
      await fill(page, "Who", "staff-2");
      await fill(page, "Claims", JSON.stringify({ roles: ["Teacher"] }));
      await press(page, "Go");
      await page.waitForURL(`${plain}/es/account`);
      await loseCookies("school.test");

      await page.goto(`${plain}/api/auth/callback/school?code=made-up&state=made-up`);
      await expect(page.getByText("did not work")).toBeVisible();
      provider.stop();
      await page.getByRole("link", { name: "Sign in with Oak School" }).click();
      await expect(page.getByText("did not answer")).toBeVisible();
    } finally {
      provider.stop();
    }
  });
});
