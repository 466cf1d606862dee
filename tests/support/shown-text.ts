// Finds, in a source file, the text that a person might read and the places where a catalogue is read.
import { parseSync } from "oxc-parser";

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];

/** Each node, with those that hold it from the nearest outwards. */
function* nodesOf(node, holders = []) {
  if (Array.isArray(node)) for (const part of node) yield* nodesOf(part, holders);
  else if (node?.type) {
    yield [node, holders];
    const inner = [node, ...holders];
    for (const part of Object.values(node)) if (typeof part === "object") yield* nodesOf(part, inner);
  }
}

export function parsed(path: string, source: string) {
  return { path, source, nodes: [...nodesOf(parseSync(path, source).program)] };
}

const lineOf = (source, { start }) => source.slice(0, start).split("\n").length;

/** Attributes whose value is shown or spoken, even if it is one small word. */
const SHOWN = /^(aria-(label|description|roledescription|valuetext)|alt|title|label|placeholder|data-read)$/;
/** Attributes, constants and calls that hold what only a program or a maintainer reads. */
const FOR_PROGRAMS =
  /^(className|d|style|sizes|accept|autoComplete|rel|viewBox|transform|preserveAspectRatio|aria-keyshortcuts|classNames|sql(\.raw)?|String\.raw|RegExp|(Type|Range)?Error|CannotStart|log\.\w+|([\s\S]*\.)?(querySelector(All)?|closest|matches|matchMedia|for)|localFont)$/;
/** A comment that begins so, above a statement, property or line, says why the text in it is in no catalogue. */
const EXCUSE = /(\/\/|\/\*\*?) Not translated: \S[^\n]*\n\s*$/;

function looksLikeWords(text) {
  const isCode = /@(page|supports|media) |^light dark$|^event: |^\(+[a-z (-]+: |^(button|a), /.test(text);
  if (isCode) return false;
  const tokens = text.split(/\s+/).filter(Boolean);
  const isWord = (token) => /^[(“"‘]?\p{L}[\p{Ll}’']*[.,:;!?…)”"]*$/u.test(token);
  const words = tokens.filter(isWord).filter((token) => token.length > 1);
  if (words.some((word) => /^\P{L}?\p{Lu}/u.test(word))) return true;
  const isClassList = tokens.some((token) => /^[a-z*[-]\S*[-:[]\S/.test(token));
  return words.length > 0 && tokens.length > 1 && !isClassList;
}

function isForPrograms(node, holders, source) {
  const [holder] = holders;
  if (/^(Import|Export(All|Named))Declaration$|^TSLiteralType$|^SwitchCase$/.test(holder.type)) return true;
  if (holder.directive || holder.key === node || ["===", "!=="].includes(holder.operator)) return true;
  const names = holders.flatMap((each) => each.callee ?? each.tag ?? (each.type === "JSXAttribute" ? each.name : []));
  return names.some(({ start, end }) => FOR_PROGRAMS.test(source.slice(start, end)));
}

/** Text that is written into the source. A lone small word is found only in JSX. */
export function writtenText({ path, source, nodes }, names: RegExp): string[] {
  return nodes.flatMap(([node, holders]) => {
    const isTemplate = node.type === "TemplateLiteral";
    const value = isTemplate ? node.quasis.map(({ value }) => value.raw).join("0") : node.value;
    if (typeof value !== "string" || !(isTemplate || ["Literal", "JSXText"].includes(node.type))) return [];
    const text = value.replace(names, "").replace(/&\w+;/g, "");
    const [holder, outer] = holders[0].type === "JSXExpressionContainer" ? holders.slice(1) : holders;
    const isShown = /^JSX(Element|Fragment)$/.test(holder.type) || SHOWN.test(outer && holder.name?.name);
    const isText = isShown && !isTemplate ? /\p{L}{2}/u.test(text) : looksLikeWords(text);
    if (!isText || isForPrograms(node, holders, source)) return [];
    const isExcused = [node, ...holders].some(({ start }) =>
      EXCUSE.test(source.slice(Math.max(0, start - 300), start)),
    );
    return isExcused ? [] : [`${path}:${lineOf(source, node)} ${value.trim().replace(/\s+/g, " ").slice(0, 70)}`];
  });
}

/** The names that a file gives to sections: `const WORDS = wordsOf("today")`. */
export function sectionsNamedIn({ source }): [name: string, section: string][] {
  return [...source.matchAll(/const (\w+)(?::[^=]+)? = wordsOf\("(\w+)"\)/g)].map(([, name, section]) => [
    name,
    section,
  ]);
}

/**
 * What a file reads of the catalogue, as paths such as `today.parts`. What is looked up by a variable, or passed on,
 * is read whole. `exported` has the sections that other files name.
 */
export function wordsRead(file, exported: Map<string, string>) {
  const sections = new Map(sectionsNamedIn(file));
  for (const [node] of file.nodes) {
    const section = node.type === "ImportSpecifier" && exported.get(node.imported.name);
    if (section) sections.set(node.local.name, section);
  }
  return file.nodes.flatMap(([node, holders]) => {
    const [holder] = holders;
    const isNaming = /^(Import|Export)Specifier$|^TS/.test(holder?.type) || holder?.id === node;
    const direct = node.callee?.name === "wordsOf" && holder.type !== "VariableDeclarator" && node.arguments[0].value;
    const section = direct || (node.type === "Identifier" && !isNaming && sections.get(node.name));
    if (!section) return [];
    const chain = holders.slice(
      0,
      holders.findIndex(({ type, computed }) => type !== "MemberExpression" || computed),
    );
    const keys = chain.map(({ property }) => property.name);
    const taken = holders[chain.length].id?.properties?.map(({ key }) => key?.name ?? []) ?? [[]];
    const atLoad = holder.type === "MemberExpression" && !holders.some(({ type }) => FUNCTIONS.includes(type));
    const place = `${file.path}:${lineOf(file.source, node)}`;
    return taken.map((last) => ({ key: [section, ...keys, last].flat().join("."), atLoad, place }));
  });
}
