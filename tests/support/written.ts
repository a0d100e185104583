import pzpr from 'pzpr';
import { formatCode, formatPuzzle, formatPuzzLink, formatTathamId } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { edgesOf, shuffled } from './boards';

const ascending = (cells) => cells.toSorted((a, b) => a - b);

/** A well-formed board, which need not have an answer. Half are square, and many have an empty outer row. */
export function anyBoard(below, kind = ['zip', 'pearl', 'numberlink'][below(3)]) {
  const rows = 4 + below(6);
  const cols = below(2) ? rows : 4 + below(6);
  const [top, bottom] = [Number(below(3) === 0), Number(below(3) === 0)];
  const cells = shuffled(
    below,
    [...Array(rows * cols).keys()].slice(top * cols, (rows - bottom) * cols),
  );
  const clues = cells.slice(0, 2 * (3 + below(2)));
  const own = {
    zip: {
      numbers: clues,
      walls: below(3) ? [] : tidyEdges(edgesOf({ rows, cols }).filter(() => below(8) === 0)),
    },
    pearl: { white: ascending(clues.slice(0, 3)), black: ascending(clues.slice(3)) },
    numberlink: {
      pairs: clues
        .flatMap((cell, index) => (index % 2 ? [] : [ascending([cell, clues[index + 1]])]))
        .sort((a, b) => a[0] - b[0]),
    },
  };
  return { kind, rows, cols, ...own[kind] };
}

function cellsOf(puzzle, empty, labels = '123456789') {
  const lists = puzzle.pairs ??
    puzzle.numbers?.map((cell) => [cell]) ?? [puzzle.white, puzzle.black];
  const names =
    puzzle.kind === 'pearl'
      ? labels[0] === 'a'
        ? 'wb'
        : 'WB'
      : puzzle.pairs
        ? labels
        : '123456789';
  return Array.from({ length: puzzle.rows }, (_, row) =>
    Array.from(
      { length: puzzle.cols },
      (_, col) => names[lists.findIndex((list) => list.includes(row * puzzle.cols + col))] ?? empty,
    ),
  );
}

const plain = (write) => (puzzle) => (puzzle.walls?.length ? undefined : write(puzzle));
const grid = (empty, separator, labels) =>
  plain((puzzle) =>
    cellsOf(puzzle, empty, labels)
      .map((row) => row.join(separator))
      .join('\n'),
  );
const only = (kinds, write) => (puzzle) =>
  kinds.includes(puzzle.kind) ? write(puzzle) : undefined;
const titled = (title, write) => (puzzle) => write(puzzle) && `${title(puzzle)}\n${write(puzzle)}`;
const prefixed = (prefix) => (puzzle) => formatPuzzle(puzzle).replace(/^/gm, prefix);
const pointOf = ({ cols }, cell) => `(${cell % cols},${Math.floor(cell / cols)})`;
export const pzprOf = (puzzle) => new pzpr.Puzzle({ type: 'player' }).open(formatPuzzLink(puzzle));

/** By name: writes a board in one format, if the format can hold it. */
export const WRITERS = {
  own: formatPuzzle,
  quoted: prefixed('> '),
  commented: prefixed('// '),
  untitled: (puzzle) => formatPuzzle(puzzle).replace(/.*\n/, ''),
  code: formatCode,
  link: formatPuzzLink,
  json: (puzzle) => JSON.stringify(puzzle),
  'indented JSON': (puzzle) => JSON.stringify(puzzle, null, 1),
  dots: grid('.', ' ', 'ABCD'),
  dashes: grid('-', ' '),
  zeros: grid('0', ' '),
  underscores: grid('_', '  '),
  packed: grid('.', '', 'ABCD'),
  'packed in lower case': grid('.', '', 'abcd'),
  'packed zeros': grid('0', ''),
  commas: grid('', ','),
  tabs: grid('', '\t'),
  'commas and dots': grid('.', ', '),
  'double-spaced': (puzzle) => grid('.', ' ')(puzzle)?.replaceAll('\n', '\n\n'),
  'size line': titled(({ rows, cols }) => `${rows} ${cols}`, grid('-', ' ', 'abcd')),
  'packed under a size line': titled(({ rows, cols }) => `${cols} ${rows}`, grid('.', '', 'ABCD')),
  markdown: (puzzle) =>
    grid(
      '.',
      ' | ',
    )(puzzle)
      ?.replace(/^.*$/gm, '| $& |')
      .replace('\n', `\n|${'---|'.repeat(puzzle.cols)}\n`),
  'nested list': (puzzle) =>
    grid(
      '0',
      ', ',
    )(puzzle)
      ?.replace(/^.*$/gm, ' [$&],')
      .replace(/^[^]*$/, '[\n$&\n]'),
  'list on one line': plain((puzzle) => JSON.stringify(cellsOf(puzzle, ''))),
  'bracketed rows': (puzzle) => grid('0', ',')(puzzle)?.replace(/^.*$/gm, '[$&]'),
  strings: (puzzle) =>
    grid(
      '.',
      '',
      'ABCD',
    )(puzzle)
      ?.replace(/^.*$/gm, '  "$&",')
      .replace(/^[^]*$/, 'rows = [\n$&\n]'),
  slashes: (puzzle) => grid('.', '')(puzzle)?.replaceAll('\n', '/'),
  pzprv3: only(['pearl', 'numberlink'], (puzzle) => pzprOf(puzzle).getFileData()),
  'game ID': only(['pearl'], formatTathamId),
  'save file': only(['pearl'], (puzzle) => {
    const [size, board] = formatTathamId(puzzle).split(':');
    return `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Pearl\nCPARAMS :5:${size}dt\nDESC    :${board.length}:${board}`;
  }),
  adc: only(['numberlink'], (puzzle) =>
    [
      `SIZE ${puzzle.cols}X${puzzle.rows}`,
      `LINE_NUM ${puzzle.pairs.length}`,
      ...puzzle.pairs.map(
        (ends, index) => `LINE#${index + 1} ${ends.map((end) => pointOf(puzzle, end)).join('-')}`,
      ),
    ].join('\n'),
  ),
  coordinates: only(
    ['zip', 'numberlink'],
    plain((puzzle) =>
      [
        `${puzzle.rows} rows by ${puzzle.cols} columns, as (x, y) from 0`,
        ...(puzzle.pairs ?? puzzle.numbers).map(
          (cells, index) =>
            `${index + 1}: ${[cells]
              .flat()
              .map((cell) => pointOf(puzzle, cell))
              .join(' ')}`,
        ),
      ].join('\n'),
    ),
  ),
};

export const WORDS = [
  ...'a I ok hi no Me: Bob: hello Hello! thanks Monday puzzle haha noon Anna WOW PS: luck. why? Hmm... wait... e.g. x B W none null'.split(
    ' ',
  ),
  ...'1 2 7 12 2026 #483 10:32 3rd 1. 2) 50% 👍 🙂🙂 :) ... - -- * > # // ? ! ( ) " 你好 привет שלום'.split(
    ' ',
  ),
  'good luck',
  'try this one',
  'Dear all,',
  'well, this, that',
  'see www.example.com',
  '[10:32] Me:',
  '<bob>',
  '(from the club)',
  '"so hard"',
  'it is so',
  'I am on 5',
  'Puzzle 2',
  'Puzzle 1 - easy',
  '// top row',
  '# first',
  'Sent from my phone',
  'Zip',
  'Pearl',
  '6x6',
];

/** Puts words before, after or beside some of a text's lines. */
export function withWords(below, text) {
  const lines = text.split('\n');
  const added = [];
  for (let count = 1 + below(3); count > 0; count--) {
    const words = Array.from({ length: 1 + below(2) }, () => WORDS[below(WORDS.length)]).join(' ');
    const place = [0, lines.length - 1, below(lines.length)][below(3)];
    const line = lines[place];
    const gap = [' ', ' ', '  ', '\t'][below(4)];
    // Words and a blank line inside a grid are just how two boards are written, so that is done only outside it.
    const [above, under] = [place === 0, place === lines.length - 1].map((isEnd) =>
      isEnd && below(2) ? '\n\n' : '\n',
    );
    lines[place] = [
      words + above + line,
      line + under + words,
      words + gap + line,
      line + gap + words,
    ][below(4)];
    added.push(words);
  }
  return { text: lines.join('\n'), added };
}
