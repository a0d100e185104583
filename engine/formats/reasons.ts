import type { Size } from '../core/puzzle';
import { defineReasons } from '../core/reason';
import { formatPlace, quote, type Place } from '../core/words';

/** Why a text cannot be read, whatever kind it holds. */
export const textReason = defineReasons({
  empty: 'There is no text to read.',
  'too-long': ({ limit }: { limit: number }) =>
    `The text is over the limit of ${limit.toLocaleString('en')} characters.`,
  'too-long/lines': ({ limit }: { limit: number }) =>
    `The text is over the limit of ${limit.toLocaleString('en')} lines.`,
  'too-long/puzzles': ({ limit }: { limit: number }) =>
    `The text is over the limit of ${limit} puzzles.`,
  'too-deep': ({ limit }: { limit: number }) =>
    `The brackets are nested past the limit of ${limit} deep.`,
  'wrong-kind': ({ name }: { name: string }) =>
    `This is a ${name} puzzle, which cannot be used here.`,

  several: ({ count }: { count: number }) =>
    `The text holds ${count} puzzles. Only one can be used here.`,
  'cut-short/link': ({ count, cellCount }: { count: number; cellCount: number }) =>
    `The link is cut short: it describes only ${count} of its ${cellCount} cells.`,
  'cut-short/file': ({ rows, cols }: Size) =>
    `The file is cut short or damaged: it lacks its ${rows} rows of ${cols} cells.`,
  'cut-short/size': 'The file is cut short or damaged: its size is missing.',
  'coordinates/unclear':
    'A list of coordinates needs a heading such as “5 rows by 7 columns, (row, column), counted from 0”.',
  'coordinates/cut': ({ text }: { text: string }) =>
    `The list of coordinates is cut short or damaged at ${quote(text)}.`,
  'coordinates/place': ({ text }: { text: string }) =>
    `The coordinates ${quote(text)} are off the board, or used twice.`,
  'size-line/title': ({ given, rows, cols }: { given: number[] } & Size) =>
    `The title says ${given.join(' by ')}, but the grid has ${rows} rows and ${cols} columns. It may be cut short.`,
  'unknown-cell/question-mark': 'Question-mark clues are not supported.',
  'ambiguous/blank': ({ rows, fewer, cols }: Size & { fewer: number }) =>
    `With its blank rows this grid has ${rows} rows, and without them ${fewer}. Put its size above it, as “${fewer} rows by ${cols} columns”.`,
  'ambiguous/width': ({ given }: { given: number[] }) =>
    `The rows could be ${given.join(' or ')} cells long. Put each on a line of its own.`,
  'ambiguous/margin':
    'The blank cells at the edge of this grid may or may not be part of the board. Put its size above it, or mark the board’s empty cells with “.”.',
  'ambiguous/several':
    'These rows could be one board or several. Put a title with its size above each board.',
  'ambiguous/word': ({ text }: { text: string }) =>
    `${quote(text)} could be a word or a row. Put a blank line between it and the grid, or the size above them.`,
  'no-grid': 'No grid, link or code was found in the text.',
  'no-grid/clues': 'This grid has no clues.',
  'no-grid/shape': ({ text }: { text: string }) =>
    `${quote(text)} may be part of a board, but not in a shape that can be read. Give each row a line of its own, with nothing else on it.`,
  'no-grid/link': ({ text }: { text: string }) =>
    `The link ${quote(text)} does not hold a puzzle in a form that can be read.`,
  'unread-line': ({ text }: { text: string }) =>
    `${quote(text)} is not part of the grid, but may hold clues. Remove it, and add any walls or clues in the editor.`,
  'unread-line/words': ({ text }: { text: string }) =>
    `There is other text, ${quote(text)}, beside what may be a row. Remove it, or put it on a line of its own.`,
  'unread-line/row': ({ text }: { text: string }) =>
    `${quote(text)} could be a row of the grid, with other text or another spacing. Mend it or remove it.`,
  'unread-line/board': ({ text }: { text: string }) =>
    `${quote(text)} looks like part of another board, which could not be read. Mend it or remove it.`,
  'unread-list': ({ row }: { row: number }) =>
    `After row ${row}, the list is cut short or holds something other than rows.`,
  'unread-list/walls':
    'There is more here than one list of rows. Paste the grid alone, and add any walls in the editor.',
  'size-line': ({ given, rows, cols }: { given: number[] } & Size) =>
    `If the numbers above the grid are its size, ${given.join(' by ')}, the grid below it is ${rows} by ${cols}. It may be cut short, or be in a shape that is not known.`,
  'cut-short/title': ({ text }: { text: string }) =>
    `The title ${quote(text)} has no grid under it.`,
  'ragged/line': ({ text, count, cols }: { text: string; count: number; cols: number }) =>
    `${quote(text)} has ${count} cells, but the rows of the grid have ${cols}.`,
  'ragged/cells': ({
    row,
    count,
    model,
    cols,
  }: Record<'row' | 'count' | 'model' | 'cols', number>) =>
    `Row ${row} has ${count} cells, but row ${model} has ${cols}.`,
  'ragged/drawing': ({ row }: { row: number }) =>
    `Row ${row} of the drawing does not line up with its top border. If a mail has changed its spaces, ask for the puzzle’s code.`,
  'ragged/borders':
    'The drawing is cut short, or has other text in it. Each row needs a line of borders below it, and the last must close the frame.',
  'unknown-cell/word': ({ text }: { text: string }) =>
    `${quote(text)} is not a clue or an empty cell, but the rest of its line is a row.`,
  'unknown-cell/mark': ({
    text,
    place,
    expected,
  }: {
    text: string;
    place: Place;
    expected: string;
  }) =>
    `${quote(text)} at ${formatPlace(place)} is not ${expected}, and the empty cells are marked another way. Mark them all alike.`,
  'unknown-cell/blank': ({ mark, place }: { mark: string; place: Place }) =>
    `The cell at ${formatPlace(place)} is blank, but the empty cells are marked ${quote(mark)}. Mark them all alike.`,
  'unknown-cell': ({ text, place, expected }: { text: string; place: Place; expected: string }) =>
    `${quote(text)} at ${formatPlace(place)} is not ${expected} or an empty cell.`,

  walls: ({ name }: { name: string }) => `${name} has no walls.`,
  'ambiguous/kind': ({ names }: { names: string[] }) =>
    `This grid is a valid puzzle of ${names.join(' and of ')}. Put its kind on a line above it.`,
  'ambiguous/variant': ({ text }: { text: string }) =>
    `${quote(text)} could be about more than one of these puzzles. Put it under the title of each one that it is about.`,
  'unknown-cell/common': ({ text }: { text: string }) =>
    `Most cells hold ${quote(text)}, which is not a known mark for an empty cell. Write those as “.”.`,
  'ambiguous/size': 'The first line could be the size or row 1. Remove it if it is the size.',
  'ambiguous-walls/border': ({ text, place }: { text: string; place: Place }) =>
    `The border ${quote(text)} beside ${formatPlace(place)} is neither a wall nor a gap.`,
  'ambiguous-walls/ruled': ({ place }: { place: Place }) =>
    `The line beside ${formatPlace(place)} could be a wall or a grid line. Draw only the walls, or mark them with “x”.`,
  'ambiguous-walls/stroke':
    'The strokes between the rows could be walls. Paste the grid alone, and add any walls in the editor.',
  'ambiguous-walls/bar':
    '“|” could be a wall or a grid line. Paste the numbers alone, and add the walls in the editor.',

  'bad-json': 'The text looks like JSON, but is cut short or has a syntax error.',
  malformed:
    'In the JSON, there is no puzzle: it needs “gridSize” and “orderedSequence”, or “kind”, “rows” and “cols”.',
  'malformed/key': ({ key }: { key: string }) =>
    `In the JSON, ${quote(key)} may be part of the board, but cannot be read.`,
  'bad-code':
    'The puzzle’s code is damaged: a character is changed, missing or added. Copy it again.',
  'bad-code/newer': 'The puzzle’s code is from a newer version of Throughline.',

  'unknown-kind': ({ type, names }: { type: string; names: string[] }) =>
    `This is a ${quote(type)} puzzle. Only ${names.join(' and ')} can be read in this format.`,
  variant: ({ flags }: { flags: string }) =>
    `The flag ${quote(flags)} marks a variant with other rules.`,
  'variant/prose': ({ text }: { text: string }) =>
    `The text says ${quote(text)}, and such rules are not supported.`,
  'bad-link': ({ text }: { text: string }) => `The link has ${quote(text)} where a clue should be.`,
});
