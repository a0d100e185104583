import { expect, test } from 'vitest';
import { pageGameId } from '../../engine/doors/kinds';
import { memoryArea } from '../../platform/shared/storage/area';
import { formatBackup, parseBackup } from '../../platform/shared/storage/backup';
import { Library } from '../../platform/shared/storage/library';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { gameOf } from '../support/logs';

const GAME = gameOf('one', ONE_PATH);

/** Storage that reports its writes only when told to, and that can be made to fail. */
function slowArea() {
  const [inner, watchers, reports] = [memoryArea(), [], []];
  const area = {
    ...inner,
    sizes: [],
    isFull: false,
    async set(items) {
      if (area.isFull) throw new Error('quota');
      area.sizes.push(JSON.stringify(items).length);
      reports.push(structuredClone(items));
      await inner.set(structuredClone(items));
    },
    watch: (watcher) => watchers.push(watcher),
    report: () =>
      reports.splice(0).forEach((items) => watchers.forEach((watcher) => watcher(items))),
  };
  return area;
}

async function open(area) {
  const library = new Library(area);
  await library.load();
  return library;
}

test('two windows that move at the same moment both keep their moves, and come to agree', async () => {
  const area = slowArea();
  const windows = [await open(area), await open(area)];
  for (let move = 0; move < 40; move++) {
    await windows[move % 2].save(GAME, `M${move}`);
    if (move % 3 === 0) area.report();
  }
  area.report();
  const log = (await open(area)).logOf('one');
  expect(
    log
      .match(/\d+/g)
      .map(Number)
      .sort((a, b) => a - b),
  ).toEqual([...Array(40).keys()]);
  expect(windows.map((each) => each.logOf('one'))).toEqual([log, log]);
});

test('each move is one write, whose size does not grow with the game', async () => {
  const area = slowArea();
  const library = await open(area);
  for (let move = 0; move < 3000; move++) await library.save(GAME, 'M1+2f');
  expect(area.sizes).toHaveLength(3000);
  expect(Math.max(...area.sizes.slice(-300))).toBe(Math.max(...area.sizes.slice(0, 300)));
  expect((await open(area)).logOf('one')).toBe('M1+2f'.repeat(3000));
});

test('moves that full storage refused are written once there is room', async () => {
  const area = slowArea();
  const library = await open(area);
  area.isFull = true;
  for (const id of ['one', 'two'])
    await expect(library.save({ ...GAME, id }, 'M1+0')).rejects.toThrow('quota');
  area.isFull = false;
  await library.save(GAME, 'U1');
  const later = await open(area);
  expect(['one', 'two'].map((id) => later.logOf(id))).toEqual(['M1+0U1', 'M1+0']);
});

test.each([
  ['the same game', 'M1+0', 0, { one: 'M1+0' }],
  ['an earlier copy', '', 0, { one: 'M1+0' }],
  ['a later copy', 'M1+0U1', 1, { one: 'M1+0U1' }],
  ['a copy that went another way', 'M1+2', 1, { one: 'M1+0', 'one+': 'M1+2' }],
])('merging %s loses nothing, and merging it again adds nothing', async (_, log, count, logs) => {
  const area = slowArea();
  const library = await open(area);
  await library.save(GAME, 'M1+0');
  expect([
    await library.merge([{ game: GAME, log }]),
    await library.merge([{ game: GAME, log }]),
  ]).toEqual([count, 0]);
  const later = await open(area);
  expect(Object.fromEntries(later.games().map(({ id }) => [id, later.logOf(id)]))).toEqual(logs);
});

test('two libraries that went different ways each get both ways from the other', async () => {
  const [first, second] = [await open(slowArea()), await open(slowArea())];
  const contentsOf = (library) =>
    library.games().map((game) => ({ game, log: library.logOf(game.id) }));
  await first.save(GAME, 'M1+0');
  await second.save(GAME, 'M1+2');
  await second.merge(contentsOf(first));
  expect(await first.merge(contentsOf(second))).toBe(1);
  for (const library of [first, second])
    expect(
      contentsOf(library)
        .map(({ log }) => log)
        .sort(),
    ).toEqual(['M1+0', 'M1+2']);
});

test('deleting a game to make room saves the moves that were refused', async () => {
  const area = slowArea();
  const library = await open(area);
  area.isFull = true;
  await library.save(GAME, 'M1+0').catch(() => {});
  area.isFull = false;
  await library.remove('another');
  expect((await open(area)).logOf('one')).toBe('M1+0');
});

test('a game of another puzzle never replaces one with the same ID', async () => {
  const library = await open(slowArea());
  await library.save(GAME, 'M1+0');
  await library.merge([{ game: { ...GAME, puzzle: TWO_PATHS }, log: 'M1+0U1' }]);
  expect(library.games().map(({ id, puzzle }) => [id, puzzle, library.logOf(id)])).toEqual([
    ['one', ONE_PATH, 'M1+0'],
    ['one+', TWO_PATHS, 'M1+0U1'],
  ]);
});

test.each(['+', '++', '__proto__'])('a game with the ID %s is restored, once', async (id) => {
  const area = slowArea();
  const library = await open(area);
  for (const count of [1, 0])
    expect(await library.merge([{ game: { ...GAME, id }, log: 'M1+0' }])).toBe(count);
  expect((await open(area)).logOf(id)).toBe('M1+0');
});

test('a game that was opened after one with a date in the far future is not lost', async () => {
  const area = slowArea();
  await (await open(area)).save({ ...GAME, openedAt: 8e15 + 1 });
  expect((await open(area)).games()).toHaveLength(1);
});

test('a merge that cannot be stored changes nothing', async () => {
  const area = Object.assign(slowArea(), { isFull: true });
  const library = await open(area);
  await expect(library.merge([{ game: GAME, log: '' }])).rejects.toThrow('quota');
  expect(library.games()).toEqual([]);
});

test('a damaged or newer game is counted and left alone', async () => {
  const area = slowArea();
  const items = { 'game/a': 'junk', 'game/one': { version: 2, data: GAME } };
  await area.set(items);
  const library = await open(area);
  expect([library.games(), library.unreadable.size, await area.get(null)]).toEqual([[], 2, items]);
  await library.merge([{ game: GAME, log: 'M1+0' }]);
  expect([library.logOf('one+'), await area.get(null)]).toMatchObject(['M1+0', items]);
});

const BACKUP = {
  games: [{ game: GAME, log: 'M1+0' }],
  bestTimes: { 'zip:5x5:easy': 9 },
  learnt: ['zip/loop'],
  solvedDays: ['2027-01-04'],
};
const TEXT = formatBackup(BACKUP);

test('a backup is read back, even after an editor has added a byte order mark', async () =>
  expect(await parseBackup(new Blob(['\ufeff', TEXT, '\r\n']))).toEqual(BACKUP));

test('a backup and a log of version 1 open whole, and the log can be added to', async () => {
  const log = 'M1+0H5(order)';
  const old = { ...BACKUP, games: [{ game: GAME, log }] };
  const file = JSON.stringify({ format: 'throughline-library', version: 1, ...old });
  expect(await parseBackup(new Blob([file]))).toMatchObject(old);

  const area = memoryArea();
  await area.set({
    'game/one': { version: 1, data: GAME },
    'log/one/00000': { version: 1, data: log },
  });
  await (await open(area)).save(GAME, 'H1(loop)>');
  expect((await open(area)).logOf('one')).toBe(`${log}H1(loop)>`);
});

test.each([
  [/empty/, ''],
  [/damaged or cut short/, TEXT.slice(0, -9)],
  [/not a Throughline library/, '{"games": []}'],
  [/not a Throughline library/, 'Dear diary'],
  [/newer version/, TEXT.replace('"version":2', '"version":3')],
  [/damaged, at game 1/, TEXT.replace('M1+0', 'M1+zz')],
  [/damaged, at game 1/, TEXT.replace('"rows":3', '"rows":1')],
  [/damaged, at game 1/, TEXT.replace('"seconds":0', '"seconds":8e15')],
  [/damaged/, TEXT.replace('zip:5x5:easy', '')],
  [/limit of 50 MB/, { size: 50_000_001 }],
])('a bad file is refused as %s', (message, text) =>
  expect(parseBackup(text.size ? text : new Blob([text]))).rejects.toThrow(message),
);

async function restored(changes) {
  const games = [{ game: { ...GAME, ...changes }, log: '' }];
  return (await parseBackup(new Blob([formatBackup({ ...BACKUP, games })]))).games[0].game;
}

test('a restored game cannot outrank later ones by its dates', async () => {
  const game = await restored({ openedAt: 8e15, playedAt: 8e15, changedAt: 8e15 });
  expect(game.openedAt).toBeUndefined();
  expect(Math.max(game.playedAt, game.changedAt)).toBeLessThanOrEqual(Date.now());
});

test('a restored game cannot take the place of another board’s game on a page', async () => {
  const id = pageGameId(TWO_PATHS);
  expect((await restored({ id, isFromPage: true })).id).toBe(pageGameId(ONE_PATH));
  expect((await restored({ id })).id).toBe(`restored-${id}`);
});
