const MARKER = /^ *(?:\/\/[/!]?|#+(?= |$)|>(?: *>)*|\/\*+|\*+\/|\*(?= |$)) ?/;
const isBlock = (text: string) => /^ *\/\*/m.test(text);

/** A star may be a cell, unless a block comment has been opened. */
const hasMarker = (textRow: string, inBlock: boolean) =>
  MARKER.test(textRow) && (inBlock || !/^ *\*/.test(textRow));

/** The text inside the code comments and mail quotations, if `text` has nothing else or `dropsRest`. */
export function uncommented(text: string, dropsRest = false): string | undefined {
  const inBlock = isBlock(text);
  const block = inBlock && /^\s*\/\*+([^]*)\*\/\s*$/.exec(text);
  const textRows = (block ? block[1]! : text).split('\n');
  const isMarked = (textRow: string) => !textRow.trim() || hasMarker(textRow, inBlock);
  if (!textRows.every(isMarked) && !dropsRest) return block ? block[1] : undefined;
  const inside = textRows
    .map((textRow) => (isMarked(textRow) ? textRow.replace(MARKER, '') : ''))
    .join('\n');
  return inside.trim() ? inside : undefined;
}

const QUOTED_ROW = /^ *(["'])([^"']{2,})\1 *[,;+]? *$/;
const LIST_END = /^(?:[\w .:<>[\]]*= *)?[\s[\]{}(),;]*$/;

/** A grid written in code as one string for each row, as plain rows. */
export function unquoted(text: string): string {
  const oneLine = /^[^"'\n]*\[ *((["'])[^"',]{3,}\2(?: *, *\2[^"',]{3,}\2)+),? *\];?\s*$/.exec(
    text,
  );
  const textRows = oneLine ? oneLine[1]!.split(',') : text.split('\n');
  const rows = textRows.filter((textRow) => QUOTED_ROW.test(textRow));
  if (rows.length < 2) return text;
  return textRows
    .map((textRow) => QUOTED_ROW.exec(textRow)?.[2] ?? (LIST_END.test(textRow) ? '' : textRow))
    .join('\n');
}
