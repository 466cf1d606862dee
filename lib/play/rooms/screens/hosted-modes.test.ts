import { expect, test } from "vitest";
import { inLanguage } from "#reader";
import { LANGUAGES } from "@/lib/platform/language/languages";
import { BOARDS } from "@/lib/play/all-boards";
import { hostedModes } from "./hosted-modes";

test.each(LANGUAGES)(
  "in $id, the modes to host are the boards, by the same names and in the same order",
  (language) => {
    inLanguage(language, () =>
      expect(hostedModes()).toEqual(
        BOARDS.map(({ game, family, title, mode }) => ({
          id: game.id,
          family,
          name: mode?.name ?? title,
          gameName: mode ? title : null,
        })),
      ),
    );
  },
);
