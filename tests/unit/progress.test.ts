import { expect, test } from 'vitest';
import { generate } from '../../engine';
import {
  allCells,
  neighbours,
  NO_MARKS,
  tidyEdges,
  withoutEdges,
} from '../../engine/core/geometry';
import {
  answerLeftBy,
  edgesOfSolution,
  isWholeLog,
  KIND_NAMES,
  Progress,
  strokeFromPath,
  strokeRulesOf,
  toggleCross,
} from '../../engine/doors/kinds';
import { ONE_PATH, seeded } from '../support/boards';
import { along, logOf } from '../support/logs';

const SIZE = { rows: 4, cols: 5 };
const edgesOn = (size) =>
  tidyEdges(allCells(size).flatMap((cell) => neighbours(size, cell).map((other) => [cell, other])));
const tidy = ({ lines, crosses }) => ({ lines: tidyEdges(lines), crosses: tidyEdges(crosses) });

test('strokes, undo and redo agree with a plain list of positions, read live or afresh', () => {
  const [below, edges] = [seeded(5), edgesOn(SIZE)];
  const randomMarks = () => {
    const sorts = edges.map(() => below(8));
    return {
      lines: edges.filter((_, index) => sorts[index] === 0),
      crosses: edges.filter((_, index) => sorts[index] === 1),
    };
  };
  const progress = new Progress(SIZE);
  let [positions, place, log] = [[NO_MARKS], 0, ''];
  for (let turn = 0; turn < 400; turn++) {
    const action = ['undo', 'redo', 'stroke', 'transient'][below(4)];
    const stages = [randomMarks(), action === 'transient' ? positions[place] : randomMarks()];
    const entries = action.endsWith('do')
      ? progress.entryFor(action, turn)
      : progress.entriesFor(stages.map((marks) => ({ marks, seconds: turn })));
    if (action === 'undo') place = Math.max(0, place - 1);
    if (action === 'redo') place = Math.min(positions.length - 1, place + 1);
    if (action === 'stroke') positions = [...positions.slice(0, ++place), stages[1]];
    progress.read(entries);
    log += entries;
    expect(tidy(progress.marks)).toEqual(positions[place]);
    expect([progress.canUndo, progress.canRedo]).toEqual([place > 0, place < positions.length - 1]);
  }
  expect(tidy(new Progress(SIZE, log).marks)).toEqual(positions[place]);
  expect(isWholeLog(SIZE, log)).toBe(true);
});

test('the stored form of a log does not change', () =>
  expect(
    logOf(SIZE, [along([0, 1, 6]), toggleCross(along([0, 1]), [2, 7]), 'hint ways-out', 'undo']),
  ).toBe('Ma+0+6Ma-6+bHa(ways-out)Ua'));

test('a hint is logged with its question, and the lines that it took as drawn are not drawn', () => {
  const hint = { technique: 'order', nextMove: false, lines: along([0, 1, 6]).lines };
  const log = `Ma+0${new Progress(SIZE, 'Ma+0').entryFor('hint', 2, hint)}`;
  expect(log).toBe('Ma+0Ha(order)*=6');
  expect(isWholeLog(SIZE, log)).toBe(true);
  expect(new Progress(SIZE, log).marks).toEqual(along([0, 1]));
});

test.each(['Ma+zz', 'Ha>=zz', 'Ma+g', 'Za', 'Ma+0 ', 'Ma+'])(
  'the damaged log %j is known to be, and still opens',
  (log) => {
    expect(isWholeLog(SIZE, log)).toBe(false);
    expect(withoutEdges(new Progress(SIZE, log).marks.lines, [[0, 1]])).toEqual([]);
  },
);

test('a trial remembers what came before it, and Undo stops there', () => {
  const progress = new Progress(
    SIZE,
    logOf(SIZE, [along([0, 1]), 'trial', along([0, 1, 2]), 'undo', 'undo']),
  );
  expect([progress.marks, progress.beforeTrial, progress.canUndo]).toEqual([
    along([0, 1]),
    along([0, 1]),
    false,
  ]);
});

test.each([
  ['on the path cuts it back', 1, [0, 1]],
  ['in line with its head draws that far', 8, [0, 1, 2, 5, 8]],
  ['anywhere else does nothing', 4, undefined],
])('a press %s', (_, cell, path) => {
  const puzzle = { ...ONE_PATH, walls: [] };
  const stroke = strokeFromPath(strokeRulesOf(puzzle), [0, 1, 2], along([0, 1, 2]), cell);
  expect(stroke?.at(-1).marks).toEqual(path && along(path));
});

test.each(KIND_NAMES)(
  'crossing out all but a %s’s answer leaves it, and crossing out little does not',
  (kind) => {
    const { puzzle, solution } = generate({ kind, rows: 6, cols: 6, seed: 'crosses', walls: true });
    const answer = tidyEdges(edgesOfSolution(puzzle, solution));
    const crosses = withoutEdges(edgesOn(puzzle), [...answer, ...(puzzle.walls ?? [])]);
    expect(tidyEdges(answerLeftBy(puzzle, { lines: [], crosses }))).toEqual(answer);
    expect(answerLeftBy(puzzle, { lines: [], crosses: crosses.slice(0, 3) })).toBeUndefined();
    expect(answerLeftBy(puzzle, { lines: [], crosses: [...crosses, answer[0]] })).toBeUndefined();
  },
);
