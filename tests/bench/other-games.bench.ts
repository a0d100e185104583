import assert from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { readImage } from '../../engine';
import { tidyEdges } from '../../engine/core/geometry';
import { openCanvas } from '../support/canvas';
import {
  croppedByRing,
  gameFor,
  NOT_ZIP,
  overlaid,
  STYLES,
  withSecondBoard,
} from '../support/other-games';
import { paintGame } from '../support/paint-game';
import { puzzleFor } from '../support/screenshots';

/** The tests paint games from 1 up, so this start gives others. */
const FIRST = Number(process.env.FIRST_GAME ?? 200_000);
const GAMES = Number(process.env.GAMES ?? 200);

/** Other colours than the tests', and fonts that the reader has no shapes from. */
const OTHER_STYLES = {
  light: {
    themes: [
      ['#fdf6e3', '#fffdf5', '#d6ccb0', '#073642'],
      ['#e0f2fe', '#ffffff', '#bae6fd', '#0c4a6e'],
      ['#667eea', '#fafafa', '#dddddd', '#333333'],
      ['#ffffff', '#fce7f3', '#f9a8d4', '#500724'],
    ],
    walls: ['#374151', '#16a34a', '#9333ea', '#e11d48', '#ca8a04'],
    tints: ['#fecaca', '#c7d2fe', '#a7f3d0'],
  },
  dark: {
    themes: [
      ['#282a36', '#44475a', '#6272a4', '#f8f8f2'],
      ['#000000', '#18181b', '#3f3f46', '#fafafa'],
      ['#002b36', '#073642', '#2f5b66', '#eee8d5'],
    ],
    walls: ['#d4d4d8', '#facc15', '#22d3ee', '#f472b6'],
    tints: ['#7f1d1d', '#065f46', '#4c1d95'],
  },
  accents: ['#7c3aed', '#15803d', '#0369a1', '#b91c1c'],
  fonts: ['lato-400', 'lato-900', 'nunito-sans-400', 'nunito-sans-800'],
};

function played(game, number) {
  const [board] = game.boards;
  return { ...game, boards: [{ ...board, line: board.path.slice(0, 2 + (number % 14)) }] };
}

const DECOYS = Object.values(NOT_ZIP);
const SWEEPS = [
  { name: 'fresh', share: 1, make: gameFor },
  { name: 'other colours and fonts', share: 1, make: (n) => gameFor(n, OTHER_STYLES) },
  { name: 'part played', make: (n) => played(gameFor(n), n) },
  {
    name: 'beside a miniature',
    make: (n) => withSecondBoard(gameFor(n), puzzleFor(`small ${n}`, 5).puzzle, 0.5),
  },
  { name: 'under our path', mustDoubt: true, make: (n) => overlaid(gameFor(n), 2 + (n % 20)) },
  { name: 'cropped by a ring', mustDoubt: true, make: (n) => croppedByRing(gameFor(n), n % 12) },
  { name: 'not Zip', mustDoubt: true, make: (n) => DECOYS[n % DECOYS.length](gameFor(n)) },
];

function outcomeOf(reading, { puzzle }, mustDoubt) {
  if (!reading.ok) return 'refused';
  const isRight = isDeepStrictEqual(reading.puzzle, { ...puzzle, walls: tidyEdges(puzzle.walls) });
  if (reading.doubts) return isRight ? 'doubted, right' : 'doubted, wrong';
  return isRight && !mustDoubt ? 'exact' : 'silently wrong';
}

const canvas = await openCanvas([...STYLES.fonts, ...OTHER_STYLES.fonts]);
const table = {};
const silent = [];
for (const { name, share = 0.25, make, mustDoubt } of SWEEPS) {
  const counts = { exact: 0, 'doubted, right': 0, 'doubted, wrong': 0, refused: 0 };
  table[name] = Object.assign(counts, { 'silently wrong': 0 });
  for (let number = FIRST; number < FIRST + share * GAMES; number++) {
    const game = make(number);
    const file = await canvas.paint(game, paintGame);
    const reading = readImage(await canvas.decode(file, { quality: game.quality }));
    const outcome = outcomeOf(reading, game.boards[0], mustDoubt);
    counts[outcome]++;
    if (outcome === 'silently wrong') silent.push(`${name} ${number}`);
  }
}
await canvas.close();
console.table(table);
assert.deepEqual(silent, []);
