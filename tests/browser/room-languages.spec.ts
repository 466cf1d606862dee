import { countsOf, takesOf } from "@/lib/games/sumtate/tiles";
import { button } from "./support/adsumudi";
import { expect, test } from "./support/test";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("one child plays in Spanish and another in Arabic, and each reads their own @phone", async ({
  page: spanish,
  browser,
  server,
}) => {
  await spanish.goto("/es/join");
  await button(spanish, "Sumtate").click();
  await expect(spanish.getByRole("heading", { name: "1 jugador en la sala" })).toBeVisible();
  const code = spanish.url().split("/").at(-1);

  const arabic = await browser.newPage({ reducedMotion: "reduce", viewport: { width: 360, height: 640 } });
  await arabic.goto(`${server.url}/ar/room/${code}`);
  const inArabic = arabic.getByRole("list", { name: "اللاعبون" }).getByRole("listitem");
  const inSpanish = spanish.getByRole("list", { name: "Jugadores" }).getByRole("listitem");
  await expect(inArabic).toHaveText([/^[^a-z]+$/i, /^[^a-z]+$/i]);
  await expect(inSpanish).toHaveText([/^\P{Script=Arabic}+$/u, /^\P{Script=Arabic}+$/u]);
  await button(spanish, "Empezar la partida").click();

  const tiles = spanish.getByRole("group", { name: /^Tablero de/ }).getByRole("button");
  await expect(tiles).toHaveCount(36);
  const target = Number((await spanish.getByRole("img", { name: /^Suma \d/ }).textContent()).replace("Suma", ""));
  const numbers = takesOf(countsOf((await tiles.allTextContents()).map(Number)), target).at(-1);
  await spanish.keyboard.type(numbers.join(""));
  await button(spanish, "Recoger").click();
  await expect(tiles).toHaveCount(36 - numbers.length);
  await expect(arabic.getByRole("group", { name: /^لوحة/ }).getByRole("button")).toHaveCount(36 - numbers.length);
  expect(await arabic.locator("main").innerText()).not.toMatch(/[a-z]/i);

  // This refusal is made in the Spanish host's request.
  await button(spanish, /^Sala/).click();
  await button(spanish, /^Sacar a/).click();
  await expect(arabic.getByText("أخرجك المضيف من هذه اللعبة.")).toBeVisible({ timeout: 3000 });
  await arabic.close();
});
