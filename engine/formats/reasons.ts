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
    'The blank cells at the edge of this grid may or may not be part of the board.',
  'no-grid': 'No grid was found in the text.',
  'unread-line': ({ text }: { text: string }) =>
    `The line ${quote(text)} is not part of the grid. Remove it, and add any walls in the editor.`,
  'unread-list': ({ row }: { row: number }) =>
    `There is more here than one list of rows, after row ${row}. Paste the grid alone, and add any walls in the editor.`,
  'size-line': ({ given, rows, cols }: { given: number[] } & Size) =>
    `The first row has 2 cells. If it is the size, ${given.join(' by ')}, the grid below it is ${rows} by ${cols}.`,
  'ragged/cells': ({
    row,
    count,
    model,
    cols,
  }: Record<'row' | 'count' | 'model' | 'cols', number>) =>
    `Row ${row} has ${count} cells, but row ${model} has ${cols}.`,
  'ragged/drawing': ({ row }: { row: number }) =>
    `Row ${row} of the drawing does not line up with its top border.`,
  'ragged/borders':
    'Each row of the drawing needs a line of borders below it, as row 1 has above it.',
  'unknown-cell': ({ text, place, expected }: { text: string; place: Place; expected: string }) =>
    `${quote(text)} at ${formatPlace(place)} is not ${expected} or an empty cell.`,

  walls: ({ name }: { name: string }) => `${name} has no walls.`,
  'ambiguous/kind': ({ names }: { names: string[] }) =>
    `This grid is a valid puzzle of ${names.join(' and of ')}. Put its kind on a line above it.`,
  'ambiguous/size': 'The first line could be the size or row 1. Remove it if it is the size.',
  'ambiguous-walls/border': ({ text, place }: { text: string; place: Place }) =>
    `The border ${quote(text)} beside ${formatPlace(place)} is neither a wall nor a gap.`,
  'ambiguous-walls/ruled': ({ place }: { place: Place }) =>
    `The line beside ${formatPlace(place)} could be a wall or a grid line. Draw only the walls, or mark them with “x”.`,
  'ambiguous-walls/bar': ({ row }: { row: number }) =>
    `The “|” in row ${row} could be a wall or a grid line. Paste the numbers alone, and add the walls in the editor.`,

  'bad-json': 'The text looks like JSON, but is cut short or has a syntax error.',
  malformed:
    'In the JSON, there is no puzzle: it needs “gridSize” and “orderedSequence”, or “kind”, “rows” and “cols”.',

  'unknown-kind': ({ type, names }: { type: string; names: string[] }) =>
    `This is a ${quote(type)} puzzle. Only ${names.join(' and ')} can be read in this format.`,
  variant: ({ flags }: { flags: string }) =>
    `The flag ${quote(flags)} marks a variant with other rules.`,
  'variant/prose': ({ text }: { text: string }) =>
    `The text says ${quote(text)}, and such rules are not supported.`,
  'bad-link': ({ text }: { text: string }) => `The link has ${quote(text)} where a clue should be.`,
});
