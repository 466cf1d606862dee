import { expectAccessible } from "./support/accessibility";
import { button } from "./support/adsumudi";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

const GIVEN = "Ada Bo Cy Di Ed Flo Gus Hana Ivy Jo Kai Lena Zoë".split(" ");
const FAMILY = "Ali Berg Cole Diaz Li Moss Ng Ott Roy Wu".split(" ");

test("a class of 134 is imported, chosen from and printed a page at a time, and a child finds their name @laptop", async ({
  page,
  server,
}) => {
  const { id, code, teacher } = takeClass(server);
  const pager = page.getByRole("navigation", { name: "Pages", exact: true });
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/import`);
  const names = GIVEN.flatMap((given) => FAMILY.map((family) => `${given} ${family}`));
  await page.getByLabel("Paste your class list").fill(names.join("\n"));
  await expect(page.getByRole("row")).toHaveCount(51);
  await button(page, "Add 130 pupils").click();

  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByRole("heading", { name: "134 sign-in cards" })).toBeVisible();
  await pager.getByRole("link", { name: "Next" }).click();
  await expect(pager).toContainText("121 to 134 of 134");
  await expect(page.getByRole("img", { name: /^QR code of/ })).toHaveCount(14);

  await page.goto(`/teach/${id}/pupils`);
  await page.getByLabel("Choose all on this page").check();
  await pager.getByLabel("Find a name").fill("wu zoe");
  await button(pager, "Find").click();
  await page.getByRole("checkbox", { name: "Zoë Wu" }).check();
  await expect(page.getByText("51 of 134 chosen")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Print cards" }).click();
  await expect(page.getByRole("heading", { name: "51 sign-in cards" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 3 }).last()).toHaveText("Zoë Wu");

  await page.goto("/sign-in");
  await page.getByLabel("Class code").fill(code);
  await button(page, "Find my class").click();
  await pager.getByLabel("Find a name").fill("zoe 10");
  await expect(page.getByRole("list", { name: "Names" }).getByRole("button")).toHaveText(["Zoë 10"]);
});
