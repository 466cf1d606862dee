/** The parts of a workbook of one sheet, apart from its rows and their text. */

const SCHEMAS = "http://schemas.openxmlformats.org";
const TYPES = "application/vnd.openxmlformats";
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The opening of a part, up to the end of its outermost tag. */
export function opening(tag: string, schema = "spreadsheetml/2006/main"): string {
  return `<?xml version="1.0" encoding="UTF-8" standalone="yes"?><${tag} xmlns="${SCHEMAS}/${schema}">`;
}

/**
 * Each is a place in `cellXfs`. The format of text keeps it so even when a teacher edits the cell. A sum is text that
 * runs from left to right, whichever way the sheet does.
 */
export const STYLES = { number: 0, heading: 1, text: 2, time: 3, day: 4, sum: 5 } as const;

const STYLE_SHEET = `${opening("styleSheet")}
  <numFmts count="2">
    <numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm:ss"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd"/>
  </numFmts>
  <fonts count="2">
    <font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
  </fonts>
  <fills count="2">
    <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
  </fills>
  <borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
  <cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
  <cellXfs count="6">
    <xf/>
    <xf numFmtId="49" applyNumberFormat="1" fontId="1" applyFont="1" applyAlignment="1"><alignment wrapText="1"/></xf>
    <xf numFmtId="49" applyNumberFormat="1"/>
    <xf numFmtId="164" applyNumberFormat="1"/>
    <xf numFmtId="165" applyNumberFormat="1"/>
    <xf numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment readingOrder="1"/></xf>
  </cellXfs>
  <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

/** By kind, what the workbook itself points at. */
const TARGETS = { worksheet: "worksheets/sheet1.xml", sharedStrings: "sharedStrings.xml", styles: "styles.xml" };

export const SHEET_PATH = `xl/${TARGETS.worksheet}`;
export const STRINGS_PATH = `xl/${TARGETS.sharedStrings}`;

function linksTo(targets: Readonly<Record<string, string>>): string {
  const links = Object.entries(targets).map(
    ([kind, target], place) => `<Relationship Id="rId${place + 1}" Type="${LINKS}/${kind}" Target="${target}"/>`,
  );
  // Not translated: the name of a tag.
  return `${opening("Relationships", "package/2006/relationships")}${links.join("")}</Relationships>`;
}

/** By path. The sheet's name is escaped already. */
export function fixedParts(sheet: string): Record<string, string> {
  const types = Object.entries({ "sheet.main": "workbook.xml", ...TARGETS }).map(
    ([kind, target]) =>
      `<Override PartName="/xl/${target}" ContentType="${TYPES}-officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  return {
    // Not translated: the name of a tag.
    "[Content_Types].xml": `${opening("Types", "package/2006/content-types")}
      <Default Extension="xml" ContentType="application/xml"/>
      <Default Extension="rels" ContentType="${TYPES}-package.relationships+xml"/>${types.join("")}</Types>`,
    "_rels/.rels": linksTo({ officeDocument: "xl/workbook.xml" }),
    "xl/_rels/workbook.xml.rels": linksTo(TARGETS),
    "xl/workbook.xml": `${opening("workbook")}<bookViews><workbookView/></bookViews>
      <sheets><sheet name="${sheet}" sheetId="1" xmlns:r="${LINKS}" r:id="rId1"/></sheets></workbook>`,
    [`xl/${TARGETS.styles}`]: STYLE_SHEET,
  };
}
