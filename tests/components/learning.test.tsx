// @vitest-environment happy-dom
import { fireEvent, renderHook, screen } from '@solidjs/testing-library';
import { expect, test } from 'vitest';
import { createHelp } from '../../components/help/session';
import { review } from '../../engine/api/review';
import { NO_MARKS } from '../../engine/core/geometry';
import { boardId, choiceFor, EXAMPLE, hintedIn, Progress } from '../../engine/doors/kinds';
import { openApp } from '../support/app';
import { ONE_PATH } from '../support/boards';
import { along, gameOf, logOf } from '../support/logs';
import { memoryHost } from '../support/memory-host';

test('a review gives each hint again: the first, one elsewhere, and one beyond waiting lines', async () => {
  const { result: hints } = renderHook(
    () =>
      createHelp({
        host: memoryHost(),
        puzzle: () => EXAMPLE,
        marks: () => NO_MARKS,
        reveal: () => 'hints',
      }).hints,
  );
  const seen = [];
  let log = '';
  async function take(press) {
    const before = hints.given();
    press();
    await expect.poll(() => hints.given() !== before).toBe(true);
    seen.push(hints.hint().steps);
    log += new Progress(EXAMPLE).entryFor('hint', 0, hints.given());
  }
  await take(hints.request);
  await take(hints.lookElsewhere);
  hints.goTo(hints.frames().length - 1);
  await take(hints.request);
  await take(hints.lookElsewhere);

  expect(seen[3]).not.toEqual(seen[1]);
  const { moments } = review(EXAMPLE, log);
  expect(moments.map(({ hint }) => hint.steps)).toEqual(seen);
  expect(moments.map(({ isAsGiven }) => isAsGiven)).toEqual([true, true, true, true]);
});

test('Hint in a Zip drill comes to its technique', async () => {
  const host = memoryHost();
  const model = await openApp(host);
  model.generate(choiceFor('zip', 'not-both'), 'qa1');
  await screen.findByRole('grid');
  const hinted = () => hintedIn(model.games.logOf(model.game().id));
  for (let press = 0; press < 180 && !hinted().includes('not-both'); press++) {
    fireEvent.click(screen.getByText('Hint'));
    await expect
      .poll(() => document.querySelector('[aria-busy=false]'), { interval: 1 })
      .toBeTruthy();
  }
  expect(hinted()).toContain('not-both');
});

test('an unfinished game’s review is called help beforehand, shows progress, and can be cancelled', async () => {
  const host = memoryHost();
  await host.library.save(
    gameOf('open', ONE_PATH),
    logOf(ONE_PATH, [along([0, 1]), along([0, 1, 4])]),
  );
  const held = [];
  const ask = (name, input, signal, onProgress) =>
    name === 'review'
      ? new Promise((resolve) =>
          held.push({ signal, onProgress, finish: () => resolve(host.ask(name, input)) }),
        )
      : host.ask(name, input);
  await openApp({ ...host, ask }, '/library');
  const button = await screen.findByText('Review (counts as help)');
  expect(await host.stores.helped.load()).toEqual([]);
  fireEvent.click(button);
  await expect.poll(() => host.stores.helped.load()).toEqual([boardId(ONE_PATH)]);

  held[0].onProgress(0.4);
  expect(Number(screen.getByLabelText('Review so far').value)).toBe(0.4);
  fireEvent.click(screen.getByText('Cancel'));
  expect(held[0].signal.aborted).toBe(true);
  fireEvent.click(screen.getByText('Start again'));
  held[1].finish();
  await screen.findByText('1 wrong turn');
  expect(screen.queryByLabelText('Review so far')).toBeNull();
});
