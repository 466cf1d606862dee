"use client";

import type { ComponentProps, ReactNode } from "react";
import { type Language, pathIn } from "@/lib/platform/language/languages";
import { openAfresh, presentAddress } from "@/lib/play/device/address";
import { chooseLanguage } from "@/lib/play/device/language";
import { playingId } from "@/lib/play/device/playing";

/** Keeps the language for whoever is playing, and opens this page in it. */
export function LanguageButton({
  language,
  ...button
}: ComponentProps<"button"> & { readonly language: Language }): ReactNode {
  function choose(): void {
    chooseLanguage(playingId(), language.id);
    openAfresh(pathIn(language, presentAddress()));
  }
  return <button type="button" onClick={choose} {...button} />;
}
