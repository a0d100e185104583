import { expect, test } from 'vitest';
import { path, puzzle, storedKeys, swipe, usePhone } from '../support/phone';
import { button, textOf } from '../support/suite';

const { phone, linkTo } = usePhone();

const USES = {
  'left unseen': () => {},
  'scrolled to': (page) => page.locator('.sheet').nth(1).scrollIntoViewIfNeeded(),
  saved: (page) => Promise.all([page.waitForEvent('download'), button(page, 'Save PDF').tap()]),
  printed: (page) => page.pdf(),
};

test.each([
  ['left unseen', false],
  ['scrolled to', true],
  ['saved', true],
  ['printed', true],
])('a page of answers that is %s counts as help: %s', async (use, isHelp) => {
  const page = await phone.open(linkTo(puzzle));
  await swipe(page, path.slice(0, 6));
  for (const name of ['Share', 'Print']) await button(page, name).tap();
  await page.locator('.sheet > svg').nth(1).waitFor();
  await USES[use](page);
  await expect.poll(async () => (await storedKeys(page)).includes('helped')).toBe(isHelp);

  const game = await phone.open(linkTo(puzzle));
  await swipe(game, path.slice(5));
  await textOf(game.locator('.facts')).toMatch(isHelp ? /With help/ : /Flawless/);
});
