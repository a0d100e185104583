// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHelp } from '../../components/help/session';
import { createRecorder } from '../../components/overlay/recorder';
import { review } from '../../engine/api/review';
import { edgesOfPath, tidyEdges } from '../../engine/doors/core';
import { boardId, EXAMPLE, marksOfCodes, pageGameId, parseLog } from '../../engine/doors/kinds';
import { memoryArea } from '../../platform/shared/storage/area';
import { openPageGames } from '../../platform/shared/storage/page-games';
import { answerTo } from '../support/answers';
import { ONE_PATH } from '../support/boards';
import { memoryHost } from '../support/memory-host';

const { path: ANSWER } = answerTo(EXAMPLE);
const drawn = (path) => ({ filled: path, links: edgesOfPath(path) });
const tinted = (path) => ({ filled: path.toSorted(), links: [] });

/** One tab's overlay. */
async function openTab(store, first = drawn([48]), host = memoryHost()) {
  const [board, setBoard] = createSignal({ puzzle: EXAMPLE, trace: first });
  const trace = () => board().trace;
  const { result: help, cleanup } = renderHook(() => {
    const puzzle = () => board().puzzle;
    const help = createHelp({ puzzle, marks: trace, reveal: () => 'hints', host });
    createRecorder({
      store,
      played: host.stores.played,
      help,
      trace,
      onProblem: expect.unreachable,
    });
    return help;
  });
  await expect.poll(help.difficulty).toBeDefined();
  return { help, close: cleanup, show: (trace, puzzle = EXAMPLE) => setBoard({ puzzle, trace }) };
}

const storedIn = (store, puzzle = EXAMPLE) => store.load(pageGameId(puzzle));

/** Every line that the log ever has. */
async function linesIn(store) {
  const added = parseLog(EXAMPLE, (await storedIn(store))?.log ?? '').flatMap(({ added }) => added);
  return tidyEdges(marksOfCodes(EXAMPLE, added).lines);
}

test('a hint given before the game has loaded marks that game, and not the next', async () => {
  const [store, loads] = [openPageGames(memoryArea()), []];
  const slow = { ...store, load: () => new Promise((resolve) => loads.push(resolve)) };
  const { help, show } = await openTab(slow, drawn([48, 41, 34]));
  async function finishLoading() {
    await expect.poll(() => loads).toHaveLength(1);
    loads.pop()();
  }

  help.hints.request();
  await expect.poll(help.hints.hint).toBeDefined();
  await finishLoading();
  await expect.poll(() => storedIn(store)).toMatchObject({ game: { helped: true } });

  show(drawn([0, 1]), ONE_PATH);
  await finishLoading();
  await expect.poll(() => storedIn(store, ONE_PATH)).toMatchObject({ game: { helped: false } });
});

test('two tabs on one board lose none of each other’s moves', async () => {
  const area = memoryArea();
  const stores = [openPageGames(area), openPageGames(area)];
  const tabs = [await openTab(stores[0]), await openTab(stores[1])];
  const lines = [ANSWER.slice(0, 9), [48, 47, 46]];
  for (const [tab, length] of [
    [0, 3],
    [0, 6],
    [1, 2],
    [0, 9],
    [1, 3],
  ]) {
    tabs[tab].show(drawn(lines[tab].slice(0, length)));
    await storedIn(stores[tab]);
  }
  expect(await linesIn(stores[0])).toEqual(tidyEdges(lines.flatMap(edgesOfPath)));
  tabs[0].show(drawn(ANSWER));
  expect((await storedIn(stores[0])).game.finishedIn).toBeDefined();
});

test('time before the first move is kept when the overlay is hidden', async () => {
  vi.useFakeTimers({ toFake: ['performance', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const store = openPageGames(memoryArea());
  const first = await openTab(store);
  vi.advanceTimersByTime(12_000);
  first.close();
  (await openTab(store)).show(drawn(ANSWER));
  await expect.poll(async () => (await storedIn(store)).game.finishedIn).toBe(12);
});

test('of a line that is only tinted, moves are stored as far as they were seen', async () => {
  const store = openPageGames(memoryArea());
  const { show } = await openTab(store, tinted([48]));
  // These cells could have been drawn in either order.
  show(tinted([48, 41, 40, 47]));
  expect(await linesIn(store)).toEqual([]);
  for (const length of [2, 3, 4]) show(tinted(ANSWER.slice(0, length)));
  expect(await linesIn(store)).toEqual(tidyEdges(edgesOfPath(ANSWER.slice(0, 3))));
  show(tinted(ANSWER));
  expect(await linesIn(store)).toHaveLength(48);
});

test('a cell that a page only lights as the next move is not stored', async () => {
  const store = openPageGames(memoryArea());
  const { show } = await openTab(store, tinted([48]));
  for (const filled of [
    [48, 47],
    [48, 41],
    [48, 41, 34],
  ])
    show(tinted(filled));
  expect(await linesIn(store)).toEqual([[41, 48]]);
});

test('a mistake is logged once as it is taken back, and so is the hint that follows by itself', async () => {
  const store = openPageGames(memoryArea());
  const { help, show } = await openTab(store, drawn([48, 47, 46]));
  const seen = [];
  for (const act of [help.hints.request, () => show(drawn([48, 47])), () => show(drawn([48]))]) {
    act();
    await expect.poll(help.hints.hint).toBeDefined();
    seen.push(help.hints.hint());
  }
  expect(seen.map(({ type }) => type === 'mistake')).toEqual([true, true, false]);
  const { moments } = review(EXAMPLE, (await storedIn(store)).log);
  expect(moments.filter(({ type }) => type === 'hint')).toMatchObject(
    [seen[0], seen[2]].map(({ reason }) => ({ isAsGiven: true, hint: { reason } })),
  );
});

test('opening the overlay again on a tinted line rubs nothing out', async () => {
  const store = openPageGames(memoryArea());
  const first = await openTab(store, tinted([48]));
  for (let length = 2; length <= 30; length++) first.show(tinted(ANSWER.slice(0, length)));
  first.close();
  const { log } = await storedIn(store);
  (await openTab(store, tinted(ANSWER.slice(0, 30)))).show(tinted(ANSWER.slice(0, 31)));
  expect((await storedIn(store)).log.slice(log.length)).toMatch(/^M\w+\+\w+$/);
  expect(await linesIn(store)).toHaveLength(29);
});

test('a board that has been played before is a replay on a page too', async () => {
  const [store, host] = [openPageGames(memoryArea()), memoryHost()];
  await host.stores.played.save([boardId(EXAMPLE)]);
  (await openTab(store, drawn([48]), host)).show(drawn(ANSWER));
  await expect.poll(() => storedIn(store)).toMatchObject({ game: { isReplay: true } });
});

test('a game that was deleted does not come back at the overlay’s next write', async () => {
  const area = memoryArea();
  const store = openPageGames(area);
  (await openTab(store, drawn(ANSWER.slice(0, 3)))).close();
  const { help } = await openTab(store, drawn(ANSWER.slice(0, 3)));
  await storedIn(store);
  await area.remove(Object.keys(await area.get(null)));
  help.showAll();
  await expect.poll(() => storedIn(store)).toBeDefined();
  expect(await linesIn(store)).toEqual([]);
});
