import { readFileSync } from "node:fs";
import { encode } from "uqr";
import { expectAccessible } from "./support/accessibility";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

const button = (within, name: string) => within.getByRole("button", { name, exact: true });

test("a teacher makes a class, looks after its pupils and prints a card @phone", async ({ page, server }) => {
  const { id, code, teacher, pupils } = takeClass(server);
  const dialog = page.getByRole("dialog");
  const choose = async (name: string, task: string) => {
    await button(page, `More for ${name}`).click();
    await button(dialog, task).click();
  };
  await page.goto("/teach");
  await expect(page.getByRole("link", { name: "Sign up" })).toBeVisible();
  await expectAccessible(page);

  await signInAs(page, server, teacher);
  await page.goto("/teach");
  await button(page, "New class").click();
  await page.getByLabel("Class name").fill("<b>Club</b>");
  await button(page, "Make the class").click();
  await page.waitForURL("**/import");
  await page.goto(page.url().replace(/import$/, "pupils"));
  await expect(page.getByLabel("Paste your class list")).toBeVisible();
  await page.goto(`/teach/${id}/pupils`);
  await expect(page.getByText(code)).toBeVisible();
  const pictures = page.getByRole("list", { name: "Pupils" }).getByRole("img");
  await expect(pictures).toHaveCount(0);
  await button(page, "Pictures of Amara Okafor").click();
  await expect(pictures).toHaveCount(3);
  await expectAccessible(page);

  await choose("Ben Carter", "Rename");
  await dialog.getByLabel("Given name").fill("  ");
  await button(dialog, "Save the name").click();
  await expect(dialog.getByRole("alert")).toHaveText("A pupil needs a given name.");
  await dialog.getByLabel("Given name").fill("Benji");
  await button(dialog, "Save the name").click();
  await choose("Benji Carter", "Move or add to a class");
  await dialog.getByRole("radio", { name: "Add" }).check();
  await button(dialog, "Add to that class").click();
  await expect(page.getByText("also in <b>Club</b>")).toBeVisible();

  await choose("Chloe Davies", "Merge with a duplicate");
  await dialog.getByLabel("The same child").selectOption({ label: "Dev Patel (Maple, 0 games)" });
  await expectAccessible(page);
  await button(dialog, "Merge into one pupil").click();
  await expect(page.getByText("3 pupils")).toBeVisible();
  await button(page, "More for Chloe Davies").click();
  const saving = page.waitForEvent("download");
  await dialog.getByRole("link", { name: "Export their data" }).click();
  expect(JSON.parse(readFileSync(await (await saving).path(), "utf8")).person.givenName).toBe("Chloe");
  await button(dialog, "Erase").click();
  await button(dialog, "Erase Chloe for good").click();
  await expect(page.getByText("2 pupils")).toBeVisible();

  await page.getByRole("checkbox", { name: "Amara Okafor" }).check();
  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByRole("note")).toContainText("only on this computer");
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(["Amara Okafor"]);
  const { data } = encode(`${server.url}/sign-in/card#${pupils[0].cardSecret}`, { ecc: "M", border: 4 });
  const drawn = await page
    .getByRole("img", { name: "QR code" })
    .locator("path")
    .evaluate((path: SVGPathElement, rows) => {
      return rows.map((row, y) => row.map((_, x) => path.isPointInStroke({ x: x + 0.5, y: y + 0.5 })));
    }, data);
  expect(drawn).toEqual(data);
  await expectAccessible(page);
});

test("a teacher hands a pupil to another, shares the class with them, and closes it @laptop", async ({
  page,
  server,
}) => {
  const [mine, theirs] = [takeClass(server), takeClass(server)];
  const dialog = page.getByRole("dialog");
  const link = page.getByLabel("Copy this link");
  await signInAs(page, server, mine.teacher);
  await page.goto(`/teach/${mine.id}/pupils`);
  await page.getByRole("checkbox", { name: "Dev Patel" }).check();
  await button(page, "Move").click();
  await button(dialog, "Make a link").click();
  const handover = await link.inputValue();

  await page.goto(`/teach/${mine.id}/settings`);
  await page.getByLabel("Class name").fill("Rowan");
  await page.getByLabel("Weekly goal").fill("500");
  await page.getByRole("switch", { name: "Leaderboards" }).click();
  await button(page, "Save").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Rowan");
  await button(page, "Invite a co-teacher").click();
  const invitation = await link.inputValue();
  await expect(button(page, "Cancel 2 unused links")).toBeVisible();
  await expectAccessible(page);

  await signInAs(page, server, theirs.teacher);
  await page.goto(handover);
  await expect(page.getByRole("heading", { name: "1 pupil from Rowan" })).toBeVisible();
  await button(page, "Take them into this class").click();
  await expect(page.getByRole("checkbox", { name: "Dev Patel" })).toHaveCount(2);
  await page.goto(invitation);
  await button(page, "Join the class").click();
  await page.getByRole("link", { name: "Pupils", exact: true }).click();
  await expect(page.getByText("3 pupils")).toBeVisible();
  await page.goto(invitation);
  await expect(page.getByRole("heading", { name: "This link no longer works" })).toBeVisible();

  await page.goto(`/teach/${mine.id}/settings`);
  await expect(page.getByLabel("Weekly goal")).toHaveValue("500");
  await expect(page.getByRole("switch", { name: "Leaderboards" })).not.toBeChecked();
  await button(page, "End the year").click();
  await dialog.getByLabel("Where do the pupils go?").selectOption({ label: "Nowhere, or I don’t know yet" });
  await button(dialog, "Archive the class").click();
  await expect(page.getByText("This class is archived")).toBeVisible();
  await button(page, "Erase now").click();
  await expect(button(dialog, "Erase the class for good")).toBeDisabled();
  await dialog.getByRole("textbox").fill("erase");
  await button(dialog, "Erase the class for good").click();
  await page.waitForURL("**/teach");
  await expect(page.getByRole("listitem")).toHaveText([/^Maple\s› 5 pupils/]);
});

test("a teacher brings a leaver back, and ends the year @phone", async ({ page, server }) => {
  const { id, code, teacher } = takeClass(server);
  const dialog = page.getByRole("dialog");
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/pupils`);
  await page.getByRole("checkbox", { name: "Dev Patel" }).check();
  await button(page, "Remove").click();
  await button(dialog, "Remove and sign out").click();
  await page.getByText("Pupils who have left (1)").click();
  await expectAccessible(page);
  await button(page, "Bring back").click();
  await button(dialog, "Bring them back").click();
  await expect(page.getByRole("checkbox", { name: "Dev Patel" })).toBeVisible();

  await page.goto(`/teach/${id}/settings`);
  await button(page, "End the year").click();
  await dialog.getByLabel("The new class’s name").fill("Oak");
  await dialog.getByText("Who goes: 4 of 4").click();
  await dialog.getByLabel("Ben Carter").uncheck();
  await expectAccessible(page);
  await button(dialog, "Move them and archive").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Oak");
  await expect(page.getByText("3 pupils")).toBeVisible();
  await expect(page.getByText(code)).toBeVisible();

  await page.getByRole("link", { name: "Add pupils" }).click();
  await page.getByRole("textbox").fill("Ben Carter");
  await expect(page.getByText("keeps their work from Maple")).toBeVisible();
});
