import { beforeEach, expect, test } from 'vitest';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { storedGames } from '../support/panel';
import { holdReadings } from '../support/reading';
import { button, useExtension } from '../support/suite';

const extension = useExtension();
beforeEach(() => extension.setSettings({ reveal: 'hints' }));

const { path } = answerTo(EXAMPLE);
const openGame = (url) => extension.open({ markup: 'hashed', puzzle: EXAMPLE }, url);
const draw = (page, line) => page.evaluate((line) => game.draw(line), line);
const games = () => expect.poll(() => storedGames(extension));
const finished = (helped) => [{ finishedIn: expect.any(Number), helped }];

async function begin(page) {
  await draw(page, path.slice(0, 2));
  await games().toHaveLength(1);
}

const HELPS = {
  nothing: async () => {},
  async 'a hint'(view) {
    await button(view, 'Hint').click();
    await button(view, 'Why?').waitFor();
    await button(view, 'Dismiss').click();
  },
  async 'the path'(view) {
    if (await button(view, 'Options').count()) await button(view, 'Options').click();
    await button(view, 'Whole path').click();
    await view.getByLabel('Moves').waitFor();
    await button(view, 'Hints only').click();
    await expect.poll(async () => (await extension.stored()).settings.data.reveal).toBe('hints');
  },
};

test.each([
  ['nothing', 'card'],
  ['a hint', 'card'],
  ['the path', 'card'],
  ['a hint', 'popup'],
])('seeing %s on the %s before the first move counts after all is closed', async (help, where) => {
  const page = await openGame();
  const view = await (where === 'card' ? extension.showOverlay(page) : extension.openPopup(page));
  await HELPS[help](view);
  await button(page, 'Close').click();
  await extension.showOverlay(page);
  await begin(page);
  await draw(page, path);
  await games().toMatchObject(finished(help !== 'nothing'));
});

test.each(Object.keys(HELPS))('Play it knows of %s seen on the card', async (help) => {
  const page = await openGame();
  await HELPS[help](await extension.showOverlay(page));
  // The popup closes itself before the click can be acknowledged.
  await button(await extension.openPopup(page), 'Play it')
    .click()
    .catch(() => {});
  const handedOver = async () =>
    Object.entries(await extension.stored()).flatMap(([key, { data }]) =>
      key.startsWith('game/') && !data.options && !data.isFromPage ? [data] : [],
    );
  await expect.poll(handedOver).toMatchObject([{ helped: help !== 'nothing' }]);
});

test('a game that was helped in one tab is still so when finished in another', async () => {
  const first = await openGame();
  await extension.showOverlay(first);
  await begin(first);
  const second = await openGame('https://www.linkedin.com/games/zip');
  await HELPS['a hint'](await extension.showOverlay(second));
  await games().toMatchObject([{ helped: true }]);
  await first.bringToFront();
  await draw(first, path);
  await games().toMatchObject(finished(true));
});

test('the shortcut that hides the overlay keeps a finish made just before it', async () => {
  const page = await openGame();
  await extension.showOverlay(page);
  await begin(page);
  await holdReadings(extension);
  await draw(page, path);
  await extension.pressShortcut('toggle-overlay');
  await games().toMatchObject(finished(false));
});

const PLACES = {
  async 'in the editor’s tab'() {
    const tab = await extension.context.newPage();
    await tab.goto(extension.urlOf('popup.html?tab'));
    await button(tab, 'Example').click();
    await button(tab, 'Show answer').click();
    await tab.getByLabel('Moves').waitFor();
    return openGame();
  },
  async 'on the page before a reload'() {
    const page = await openGame();
    await HELPS['the path'](await extension.showOverlay(page));
    await page.reload();
    return page;
  },
};

test.each(Object.keys(PLACES))('a path that was seen %s counts as help', async (where) => {
  const page = await PLACES[where]();
  await extension.showOverlay(page);
  await begin(page);
  await draw(page, path);
  await games().toMatchObject(finished(true));
});
