// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Times } from '../../components/library/times';
import { formatCode, generate } from '../../engine';
import { EXAMPLE, optionsOfTheDay } from '../../engine/doors/kinds';
import { memoryArea } from '../../platform/shared/storage/area';
import { formatBackup, parseBackup } from '../../platform/shared/storage/backup';
import { click, openApp } from '../support/app';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { along, gameOf, logOf } from '../support/logs';
import { memoryHost } from '../support/memory-host';

const ANSWER = along([0, 1, 2, 5, 4, 3, 6, 7, 8]);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] });
  vi.setSystemTime(new Date(2027, 0, 4, 12));
});
afterEach(() => [cleanup(), vi.useRealTimers()]);

const facts = () => expect.poll(() => document.querySelector('.facts')?.textContent);
const textOf = (role) => expect.poll(() => screen.queryByRole(role)?.textContent);

async function solve(app, turns = [ANSWER]) {
  app.take(ONE_PATH);
  await expect.poll(() => app.game().difficulty).toBe('easy');
  app.games.change(app.game().id, {}, logOf(ONE_PATH, turns));
  await textOf('status').toMatch(/^Solved/);
}

test('a second go at a puzzle is called a replay, and sets no best time', async () => {
  const app = await openApp();
  await solve(app);
  await facts().toMatch(/Flawless/);
  await solve(app);
  await facts().toMatch(/Replay/);
  app.navigation.go('/library');
  await textOf('status').toBe('2 games');
  const rows = screen.getAllByRole('listitem').map((row) => row.textContent);
  expect(rows.filter((row) => row.includes('replay'))).toHaveLength(1);
  expect(rows.join()).not.toMatch(/with help/);
});

test('of two open games of one puzzle, the second to finish is a replay', async () => {
  const app = await openApp();
  app.take(ONE_PATH);
  await expect.poll(() => app.game().difficulty).toBe('easy');
  app.games.save(gameOf('other', ONE_PATH, { finishedIn: 9 }), logOf(ONE_PATH, [ANSWER]));
  app.games.change(app.game().id, {}, logOf(ONE_PATH, [ANSWER]));
  await facts().toMatch(/Replay/);
  expect(app.bestTimes()).toEqual({});
});

test.each([
  ['whose answer was shown', { helped: true }, ['answer'], /With help/],
  ['that was solved', { finishedIn: 9 }, [ANSWER], /Replay/],
])('a puzzle %s sets no best time, though its game was deleted', async (_, more, turns, reason) => {
  const area = memoryArea();
  await memoryHost(area).library.save(gameOf('old', ONE_PATH, more), logOf(ONE_PATH, turns));
  await openApp(memoryHost(area), '/library');
  await click('Delete');
  await expect.poll(async () => Object.keys(await area.get(['helped', 'played']))).toHaveLength(1);
  const app = await openApp(memoryHost(area));
  await solve(app);
  await facts().toMatch(reason);
  expect(app.bestTimes()).toEqual({});
});

const solvedOn = (day, more) =>
  gameOf(`${day}`, EXAMPLE, { finishedIn: 9, playedAt: +new Date(2027, 0, day, 23, 50), ...more });
async function hostWith(...games) {
  const area = memoryArea();
  for (const game of games) await memoryHost(area).library.save(game, 'M1+0');
  return memoryHost(area);
}
const title = () => expect.poll(() => screen.queryByRole('heading', { level: 1 })?.textContent);

test('the clock waits for the first move', async () => {
  await openApp(memoryHost(), `/play/${formatCode(ONE_PATH)}`);
  vi.advanceTimersByTime(7000);
  await textOf('timer').toBe('0:00');
  fireEvent.keyDown(document.activeElement, { key: 'ArrowRight' });
  vi.advanceTimersByTime(3000);
  await textOf('timer').toBe('0:03');
});

test('the puzzle of the day turns over at midnight', async () => {
  const app = await openApp();
  vi.setSystemTime(new Date(2027, 0, 4, 23, 59, 59));
  vi.advanceTimersByTime(2000);
  fireEvent.click(screen.getAllByText('Play')[0]);
  await title().toBe('Today’s Zip');
  expect(app.game().options.seed).toBe('2027-01-05');
});

test('a friend’s code for today’s puzzle counts as today’s puzzle', async () => {
  const { puzzle } = generate(optionsOfTheDay('pearl', 2027, 1, 4));
  await openApp(memoryHost(), `/play/${formatCode(puzzle)}`);
  await title().toBe('Today’s Pearl');
});

test.each([
  [[], 0],
  [[4], 1],
  [[-1, 0, 1, 2, 3], 5],
  [[1, 3, 4], 2],
  [[1, 2], 0],
])('on the 4th, games solved on the days %j are a streak of %i', async (days, streak) => {
  const app = await openApp(await hostWith(...days.map((day) => solvedOn(day))));
  expect(app.dailies.streak()).toBe(streak);
});

test('deleting a game does not break the streak', async () => {
  const app = await openApp(await hostWith(solvedOn(2), solvedOn(3)));
  app.deleteGame(app.games.find('3'));
  await expect.poll(app.solvedDays).toEqual(['2027-01-03']);
  expect(app.dailies.streak()).toBe(2);
});

test('the finish sets a time against the usual one, which no helped game is part of', async () => {
  const earlier = [10, 30, 20, 2].map((finishedIn, day) =>
    solvedOn(day, { puzzle: TWO_PATHS, difficulty: 'easy', finishedIn, helped: finishedIn === 2 }),
  );
  await solve(await openApp(await hostWith(...earlier)));
  await textOf('status').toBe('Solved in 0:00 20 s faster than your usual 0:20.');
});

test('a game with a wrong turn is not flawless', async () => {
  await solve(await openApp(), [along([0, 1, 4]), ANSWER]);
  await facts().toBe('1-day streak1 wrong turn');
});

test.each([
  [[10, 4, 7, 9], /went from 0:10 to 0:07/, 'falls'],
  [[4, 10, 12, 5, 30], /went from 0:04 to 0:10/, 'rises'],
  [[6, 9], /is 0:06, as it was/, 'is level'],
])('the sentence on the times %j agrees with their line', (times, sentence, slope) => {
  const games = times.map((finishedIn, index) =>
    gameOf(`${index}`, ONE_PATH, { finishedIn, difficulty: 'easy' }),
  );
  const { container } = render(() => <Times games={games.toReversed()} bestTimes={{}} />);
  const depths = container
    .querySelector('polyline')
    .getAttribute('points')
    .match(/(?<=,)\S+/g);
  expect(['rises', 'is level', 'falls'][1 + Math.sign(depths.at(-1) - depths[0])]).toBe(slope);
  expect(container.textContent).toMatch(sentence);
});

test.each(['here', 'in the backup'])(
  'a puzzle that was solved again %s becomes a replay, and gives up its best time',
  async (where) => {
    const key = 'zip:3x3:easy';
    const log = logOf(ONE_PATH, [ANSWER]);
    const tries = [
      gameOf('first', ONE_PATH, { difficulty: 'easy', finishedIn: 13, playedAt: 1000 }),
      gameOf('second', ONE_PATH, { difficulty: 'easy', finishedIn: 6, playedAt: 2000 }),
    ];
    const [own, game] = where === 'here' ? tries.toReversed() : tries;
    const host = { ...memoryHost(), parseBackup };
    await host.library.save(own, log);
    await host.stores.bestTimes.save({ [key]: own.finishedIn });
    const app = await openApp(host, '/library');
    const bestTimes = { [key]: game.finishedIn };

    // The second restore must not bring that time back. Each file's lesson shows that it is through.
    for (const learnt of [['zip/loop'], ['zip/pocket']]) {
      const text = formatBackup({ games: [{ game, log }], bestTimes, learnt, solvedDays: [] });
      const target = { files: [new File([text], 'a.json')] };
      fireEvent.change(screen.getByLabelText('Restore from a file'), { target });
      await expect.poll(app.learnt).toContain(learnt[0]);
      expect(await host.stores.bestTimes.load()).toEqual({ [key]: 13 });
      expect(tries.map(({ id }) => !!app.games.find(id).isReplay)).toEqual([false, true]);
    }
  },
);
