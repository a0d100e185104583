// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { describe, expect, test } from 'vitest';
import { createHelp } from '../../components/help/session';
import { check } from '../../engine';
import { edgesOfPath, neighbours, pathsOfEdges } from '../../engine/doors/core';
import { boardId, EXAMPLE, KIND_NAMES, KINDS } from '../../engine/doors/kinds';
import { memoryArea } from '../../platform/shared/storage/area';
import { ONE_PATH, seeded, zip } from '../support/boards';
import { memoryHost } from '../support/memory-host';

const open = (puzzle, options) =>
  renderHook(() =>
    createHelp({ host: memoryHost(), puzzle: () => puzzle, reveal: () => 'path', ...options }),
  ).result;
const along = (path) => ({ lines: edgesOfPath(path), crosses: [] });

describe('on a board with several answers', () => {
  const puzzle = zip(4, 4, [0, 9, 3]);

  /** Every way on from a path, as whole answers, by trying each move. */
  function completions(path) {
    if (path.length === 16) return check(puzzle, edgesOfPath(path)).length === 0 ? [path] : [];
    const ways = neighbours(puzzle, path.at(-1)).filter((cell) => !path.includes(cell));
    return ways.flatMap((cell) => completions([...path, cell]));
  }

  test('the path continues the player’s line as far as any answer does, and the rest is wrong', async () => {
    const [below, answers] = [seeded(3), completions([0])];
    const [path, setPath] = createSignal([0]);
    const help = open(puzzle, { marks: () => along(path()) });
    const seen = new Set();
    for (let turn = 0; turn < 40; turn++) {
      const line = answers[below(answers.length)].slice(0, 2 + below(12));
      const ways = neighbours(puzzle, line.at(-1)).filter((cell) => !line.includes(cell));
      setPath([...line, ways[below(ways.length)]]);
      const wrongCount = completions(path()).length > 0 ? 0 : 1;
      seen.add(wrongCount);
      const state = () => [help.drawnCount(), help.wrongLines().length];
      await expect.poll(state, { interval: 1 }).toEqual([line.length - wrongCount, wrongCount]);
      expect(answers).toContainEqual(pathsOfEdges(help.shown())[0]);
    }
    expect([answers.length > 2, seen.size]).toEqual([true, 2]);
  });

  test('any of them is a win', () => {
    for (const path of completions([0]))
      expect(open(puzzle, { marks: () => along(path) }).isSolved()).toBe(true);
  });

  test('nothing is shown if the board should have had one', async () => {
    const help = open(puzzle, { needsOneAnswer: () => true });
    await expect.poll(help.isWithheld).toBe(true);
    expect([help.shown(), help.isHelped()]).toEqual([[], false]);
  });
});

test('no part of a result outlasts its board, even for a moment', async () => {
  const [puzzle, setPuzzle] = createSignal(EXAMPLE);
  const help = open(undefined, { puzzle });
  await expect.poll(help.difficulty).toBeDefined();
  help.hints.request();
  await expect.poll(help.hints.hint).toBeDefined();
  setPuzzle(ONE_PATH);
  const { status, difficulty, shown, hints } = help;
  expect([status(), difficulty(), shown(), hints.hint()]).toEqual([
    undefined,
    undefined,
    [],
    undefined,
  ]);
});

describe.each(KIND_NAMES)('a %s counts as helped in a later session', (kind) => {
  const { example } = KINDS[kind].editing;
  async function isHelpedAfter(reveal, use) {
    const area = memoryArea();
    const first = open(example, { host: memoryHost(area), reveal: () => reveal });
    await expect.poll(first.status).toBe('unique');
    await use?.(first);
    const later = open(example, { host: memoryHost(area), reveal: () => 'hints' });
    await expect.poll(later.difficulty).toBeDefined();
    return later.isHelped();
  }

  test('not for its verdict alone', async () => expect(await isHelpedAfter('hints')).toBe(false));

  test.each(['path', 'next'])('once “%s” has shown some of its answer', async (reveal) =>
    expect(await isHelpedAfter(reveal)).toBe(true),
  );

  test('once it has had a hint', async () => {
    const takeHint = ({ hints }) => (hints.request(), expect.poll(hints.hint).toBeDefined());
    expect(await isHelpedAfter('hints', takeHint)).toBe(true);
  });
});

test('the ID under which help on a board is stored does not change', () =>
  expect(boardId(EXAMPLE)).toBe('6454k3k8zk7bh3'));
