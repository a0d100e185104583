const SIZE_LINE = /^ *\d{1,3} +\d{1,3} *$/;

/** A text cut before each row that begins a puzzle. What comes before the first goes with it. */
export function cutBefore(text: string, isStart: (textRow: string) => boolean): string[] {
  const textRows = text.split('\n');
  const starts = [...textRows.keys()].filter((index) => isStart(textRows[index]!));
  return starts.map((start, index) => textRows.slice(index && start, starts[index + 1]).join('\n'));
}

/** Boards that each follow a size line. `0 0` ends such a file. */
export const cutAtSizeLines = (text: string) =>
  cutBefore(text.replace(/\n *0 0\s*$/, ''), (textRow) => SIZE_LINE.test(textRow));

/** The blocks between blank lines. Each that has no grid joins the next one as its title, or the last as a sign-off. */
export function cutAtBlankLines(text: string, hasGrid: (block: string) => boolean): string[] {
  if (!text.includes('\n\n')) return [];
  const pieces: string[] = [];
  let title = '';
  for (const block of text.split('\n\n')) {
    const isGrid = hasGrid(block);
    if (isGrid) pieces.push(title + block);
    title = isGrid ? '' : `${title}${block}\n\n`;
  }
  return pieces.length > 0 ? [...pieces.slice(0, -1), `${pieces.at(-1)}\n\n${title}`] : [];
}
