import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { generate, grade } from '../../engine';
import { seeded } from './boards';
import { pearlEarned } from './brute-force';

const LEVELS = ['easy', 'medium', 'hard', 'expert'];
const OWN_OPTIONS = {
  numberlink: [{}],
  pearl: [{ loop: 'long' }, { loop: 'short' }],
  zip: [{ walls: false }, { walls: true }],
};

/** The same puzzle with a little more given away, so that boards no generator made are graded too. */
const WITH_MORE_CLUES = {
  zip({ numbers }, [path], below) {
    const added = path[below(path.length)];
    return { numbers: path.filter((cell) => cell === added || numbers.includes(cell)) };
  },
  pearl(puzzle, [loop], below) {
    const kept = (colour) =>
      loop.filter(
        (cell) =>
          pearlEarned(loop, cell) === colour && (puzzle[colour].includes(cell) || below(8) === 0),
      );
    return { white: kept('white'), black: kept('black') };
  },
  numberlink({ pairs }, paths) {
    const longest = paths.reduce((a, b) => (b.length > a.length ? b : a));
    const halves = [longest.slice(0, longest.length >> 1), longest.slice(longest.length >> 1)];
    const others = pairs.filter(([start]) => start !== longest[0]);
    return { pairs: [...others, ...halves.map((half) => [half[0], half.at(-1)])] };
  },
};

/** Field by field, so that a field added to a result does not count as a change. */
function outcomeOf(options) {
  const made = generate({ ...options, seed: `edition 1, ${options.rows} by ${options.cols}` });
  if (!made.ok) return made.reason.code;
  const { puzzle, solution, difficulty } = made;
  const eased = { ...puzzle, ...WITH_MORE_CLUES[puzzle.kind](puzzle, solution, seeded(1)) };
  return [Object.entries(puzzle).sort(), solution, difficulty, grade(puzzle), grade(eased)];
}

/** Every option that goes into one fingerprint. Those past either end of a range are refused. */
function optionsIn(kind, cellCount, column) {
  if (column === 'defaults') return [{}];
  if (column === 'pairs')
    return Array.from({ length: (cellCount >> 2) + 3 }, (_, pairs) => ({ pairs }));
  return OWN_OPTIONS[kind].map((own) => ({ difficulty: column, ...own }));
}

/** One row of the fixture, as the engine gives it now. */
export function fingerprintsOf({ kind, rows, cols }) {
  const columns = ['defaults', ...LEVELS, ...(kind === 'numberlink' ? ['pairs'] : [])];
  const prints = columns.map((column) => {
    const outcomes = optionsIn(kind, rows * cols, column).map((options) =>
      outcomeOf({ kind, rows, cols, ...options }),
    );
    const hash = createHash('sha256').update(JSON.stringify(outcomes)).digest('hex');
    return `${column}=${hash.slice(0, 8)}`;
  });
  return `${kind} ${rows}x${cols} ${prints.join(' ')}`;
}

/** The rows that an edition gave when it was frozen. Nothing in the project writes these files. */
export const recordedFingerprints = (edition = 1) =>
  readFileSync(`tests/edition-${edition}/fingerprints.txt`, 'utf8')
    .match(/^\w.*/gm)
    .map((recorded) => {
      const [, kind, rows, cols] = /^(\w+) (\d+)x(\d+)/.exec(recorded);
      return { kind, rows: Number(rows), cols: Number(cols), recorded };
    });
