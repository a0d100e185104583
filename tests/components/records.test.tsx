// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Times } from '../../components/library/times';
import { createPanelModel, loadPanel } from '../../components/panel-state/model';
import { Panel } from '../../components/panel/panel';
import { memoryArea } from '../../platform/shared/storage/area';
import { ONE_PATH } from '../support/boards';
import { along, gameOf, logOf } from '../support/logs';
import { memoryHost } from '../support/memory-host';

const ANSWER = along([0, 1, 2, 5, 4, 3, 6, 7, 8]);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setInterval', 'clearInterval'] });
  vi.setSystemTime(new Date(2027, 0, 4, 12));
});
afterEach(() => [cleanup(), vi.useRealTimers()]);

async function openPanel(area = memoryArea()) {
  cleanup();
  const host = memoryHost(area);
  const loaded = await loadPanel(host);
  let model;
  render(() => <Panel model={(model = createPanelModel(host, loaded))} />);
  await screen.findByRole('grid');
  return model;
}
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const textOf = (role) => expect.poll(() => screen.queryByRole(role)?.textContent);

async function solve(model) {
  model.take(ONE_PATH);
  await expect.poll(() => model.game().difficulty).toBe('easy');
  model.games.change(model.game().id, {}, logOf(ONE_PATH, [ANSWER]));
  await textOf('status').toMatch(/^Solved/);
}

test('a second go at a puzzle is called a replay, and sets no best time', async () => {
  const model = await openPanel();
  await solve(model);
  await textOf('status').toMatch(/A new best time/);
  await solve(model);
  await textOf('status').toMatch(/This was a replay/);
  click('Library');
  const rows = screen.getAllByRole('listitem').map((row) => row.textContent);
  expect(rows.filter((row) => row.includes('replay'))).toHaveLength(1);
  expect(rows.join()).not.toMatch(/with help/);
});

test('of two open games of one puzzle, the second to finish is a replay', async () => {
  const model = await openPanel();
  model.take(ONE_PATH);
  await expect.poll(() => model.game().difficulty).toBe('easy');
  model.games.save(gameOf('other', ONE_PATH, { finishedIn: 9 }), logOf(ONE_PATH, [ANSWER]));
  model.games.change(model.game().id, {}, logOf(ONE_PATH, [ANSWER]));
  await textOf('status').toMatch(/This was a replay/);
  expect(model.bestTimes()).toEqual({});
});

test.each([
  ['whose answer was shown', { helped: true }, ['answer'], /only without help/],
  ['that was solved', { finishedIn: 9 }, [ANSWER], /This was a replay/],
])('a puzzle %s sets no best time, though its game was deleted', async (_, more, turns, reason) => {
  const area = memoryArea();
  await memoryHost(area).library.save(gameOf('old', ONE_PATH, more), logOf(ONE_PATH, turns));
  await openPanel(area);
  click('Library');
  click('Delete');
  await expect.poll(async () => Object.keys(await area.get(['helped', 'played']))).toHaveLength(1);
  const model = await openPanel(area);
  await solve(model);
  await textOf('status').toMatch(reason);
  expect(model.bestTimes()).toEqual({});
});

async function openPuzzleOfTheDay(seed) {
  click('Learn');
  click('Puzzle of the day');
  await screen.findByText(seed);
}

test('the puzzle of the day keeps its time before the first move, even after another puzzle', async () => {
  const model = await openPanel();
  await openPuzzleOfTheDay('2027-01-04');
  vi.advanceTimersByTime(7000);
  model.take(ONE_PATH);
  await openPuzzleOfTheDay('2027-01-04');
  await textOf('timer').toBe('0:07');
});

test('the puzzle of the day turns over at midnight', async () => {
  await openPanel();
  click('Learn');
  vi.setSystemTime(new Date(2027, 0, 4, 23, 59, 59));
  vi.advanceTimersByTime(2000);
  click('Puzzle of the day');
  expect(await screen.findByText('2027-01-05')).toBeTruthy();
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
