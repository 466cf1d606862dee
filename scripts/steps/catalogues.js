// Reading the catalogues, and writing the types by which the compiler checks each key and blank.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { ROOT } from "./run.js";

/** @typedef {{ [key: string]: string | Catalogue }} Catalogue */
/** @typedef {import("@formatjs/icu-messageformat-parser").MessageFormatElement} Element */

const FOLDER = join(ROOT, "messages");

/** @returns {Record<string, Catalogue>} By the name of each one's file. */
export function readCatalogues() {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(
    files.map((file) => [file.replace(/\.json$/, ""), JSON.parse(readFileSync(join(FOLDER, file), "utf8"))]),
  );
}

/**
 * A message's blanks and tags, however deep.
 * @param {string | Element[]} message
 * @returns {Exclude<Element, { type: TYPE.literal | TYPE.pound }>[]}
 */
export function blanksIn(message) {
  return (typeof message === "string" ? parse(message) : message).flatMap((element) => {
    if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
    if (element.type === TYPE.tag) return [element, ...blanksIn(element.children)];
    const branches = "options" in element ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => blanksIn(value))];
  });
}

/** @returns {void} */
export function writeMessageTypes() {
  const { en = {}, ...others } = readCatalogues();
  const lines = [
    "// Written by scripts/steps/catalogues.js, whenever Next reads its configuration.",
    'import type { ReactElement, ReactNode } from "react";',
    "type Tag = ReactElement | ((inside: ReactNode) => ReactElement);",
    `export interface Messages ${typeOf(en, Object.values(others), "")}`,
  ];
  writeFileSync(join(FOLDER, "types.d.ts"), lines.join("\n"));
}

/**
 * @param {string | Catalogue} english
 * @param {(string | Catalogue | undefined)[]} translations A blank that any of them counts must be a number.
 * @param {string} key
 * @returns {string}
 */
function typeOf(english, translations, key) {
  if (typeof english === "object") {
    const fields = Object.entries(english).map(([name, part]) => {
      const inner = translations.map((group) => (typeof group === "object" ? group[name] : undefined));
      const hover = typeof part === "string" ? `/** ${part.replaceAll("*/", "* /")} */\n` : "";
      return `${hover}readonly ${JSON.stringify(name)}: ${typeOf(part, inner, key ? `${key}.${name}` : name)};`;
    });
    return `{\n${fields.join("\n")}\n}`;
  }
  try {
    return typeOfMessage(
      [english, ...translations].flatMap((text) => (typeof text === "string" ? blanksIn(text) : [])),
    );
  } catch (cause) {
    throw new Error(`In one of the catalogues, the message ${key} is not valid ICU`, { cause });
  }
}

/**
 * @param {ReturnType<typeof blanksIn>} blanks
 * @returns {string}
 */
function typeOfMessage(blanks) {
  if (blanks.length === 0) return "string";
  /** @type {Record<string, string>} */
  const types = {};
  for (const { type, value } of blanks) {
    if (type === TYPE.argument) types[value] ??= "string | number";
    else types[value] = type === TYPE.tag ? "Tag" : "number";
  }
  const fields = Object.entries(types).map(([name, type]) => `readonly ${name}: ${type}`);
  return `(values: { ${fields.join("; ")} }) => ${Object.values(types).includes("Tag") ? "ReactNode" : "string"}`;
}
