import { latch } from "../support/latch";
import { workbook } from "../support/workbook";
import { expectAccessible } from "./support/accessibility";
import { signInAs, takeClass } from "./support/school";
import { expect, test } from "./support/test";

async function openImport(page, server) {
  const { id, teacher } = takeClass(server);
  await signInAs(page, server, teacher);
  await page.goto(`/teach/${id}/import`);
  return id;
}

async function upload(page, name, bytes) {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: /choose (a|another) file/i }).click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
}

test("thirty pasted names are added with one click, and pasting them again adds nobody @phone", async ({
  page,
  server,
}) => {
  const id = await openImport(page, server);
  const names = Array.from(
    { length: 30 },
    (_, at) => `${["Ada", "Bo", "Cy", "Di", "Ed", "Flo"][at % 6]} ${["Li", "Wu", "Ng", "Ali", "Roy"][at % 5]}`,
  );
  await page.getByLabel("Paste your class list").fill(names.join("\n"));
  await page.getByRole("button", { name: "Add 30 pupils" }).click();
  await expect(page.getByRole("link", { name: "Print cards" })).toHaveAttribute("href", `/teach/${id}/cards`);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Add more pupils" }).click();
  await page.getByLabel("Paste your class list").fill(names.join("\n"));
  await expect(page.getByRole("table", { name: "Maple: 30 already there" })).toBeVisible();
  await expect(page.getByRole("button", { name: "All already there" })).toBeDisabled();
});

test("a list that is pasted before the page's script has come is read when it does @laptop", async ({
  page,
  server,
}) => {
  const { id, teacher } = takeClass(server);
  await signInAs(page, server, teacher);
  const { released, release } = latch();
  await page.route("**/_next/**/*.js", (route) => released.then(() => route.continue()));
  await page.goto(`/teach/${id}/import`, { waitUntil: "domcontentloaded" });
  await page.getByLabel("Paste your class list").fill("Ada Li\nBo Wu");
  release();
  await expect(page.getByRole("button", { name: "Add 2 pupils" })).toBeEnabled();
});

test("a workbook of several classes is previewed, and only names, classes and ids leave the browser @laptop", async ({
  page,
  server,
}) => {
  const id = await openImport(page, server);
  const sent = [];
  page.on("request", (request) => sent.push({ url: request.url(), body: request.postData() ?? "" }));
  await upload(page, "list.pdf", "%PDF-1.7");
  await expect(page.getByRole("alert").filter({ hasText: "This is a PDF" })).toBeVisible();

  await upload(
    page,
    "5a.csv",
    Buffer.from("\xa3ucja W\xb9s\nUwe Ott (left)\nReg Pugh\nBring a packed lunch", "latin1"),
  );
  await page.getByLabel("How the names look").selectOption({ label: "Łucja, Wąs (Central European)" });
  await page.getByRole("checkbox", { name: /Uwe Ott/ }).check();
  await page.getByRole("checkbox", { name: /Reg Pugh/ }).uncheck();
  await expect(page.getByRole("row")).toHaveText([/Given name/, /ŁucjaWąs/, /UweOtt/]);
  await expectAccessible(page);

  const rows = [
    ["Student ID", "Forename", "Surname", "Known as", "Class", "Role", "DOB", "Parent email"],
    [701, "Amara", "Okafor", "Ami", "Maple", "Student", "2017-02-03", "ngozi@home.example"],
    [702, "<b>Jun</b>", "Berg", "", "Oak", "Student", "2017-04-05", "kees@home.example"],
    [703, "Pia", "Nord", "", "Elm", "Student", "2017-06-07", "liv@home.example"],
    [900, "Tess", "Moss", "", "Maple", "Teacher"],
  ];
  await upload(page, "school.xlsx", workbook({ Pupils: rows }));
  await expect(page.getByRole("list", { name: "Skipped" })).toContainText("Staff or a guardian. Pupils, row 5");
  await page.getByText("Change columns").click();
  await page.getByLabel("Known as").selectOption({ label: "None" });
  await page.getByLabel("Where Oak goes").selectOption({ label: "A new class" });
  await expect(page.getByRole("row", { name: "Amara Okafor 701 updated id" })).toBeVisible();
  await expect(page.getByRole("cell", { name: "<b>Jun</b>" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Add 1 and update 1" }).click();
  await expect(page.getByRole("link", { name: "Print cards for Oak" })).toBeVisible();

  const lists = [
    { into: { id }, pupils: [{ givenName: "Amara", familyName: "Okafor", schoolId: "701" }] },
    { into: { name: "Oak" }, pupils: [{ givenName: "<b>Jun</b>", familyName: "Berg", schoolId: "702" }] },
  ];
  const toPage = sent.filter(({ url, body }) => body && url.endsWith("/import"));
  expect(toPage.map(({ body }) => body)).toEqual([JSON.stringify([{ classId: id, lists }])]);
  expect(JSON.stringify(sent)).not.toMatch(/home\.example|2017-0\d-|\b(Nord|Moss)\b/);
});
