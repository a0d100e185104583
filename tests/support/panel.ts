import { formatCode, generate } from '../../engine';
import { until } from './extension';
import { drag } from './pixels';

const NAMES = { numberlink: 'Numberlink', pearl: 'Pearl', zip: 'Zip' };
const DEFAULTS = { numberlink: {}, pearl: { loop: 'long' }, zip: { walls: true } };
const named = (scope, name) => scope.getByRole('button', { name, exact: true });

export async function panelOf(extension) {
  const panel = await until(() => extension.viewAt('sidepanel.html'), 'the side panel');
  await panel.getByRole('heading', { level: 1 }).waitFor();
  return panel;
}

export const goTo = (app, path) => app.evaluate((path) => void (location.hash = path), path);
export const titleIn = (app) => app.getByRole('heading', { level: 1 });

/** Changes a setting, and comes back to the game. */
export async function setOption(app, label, isOn) {
  await goTo(app, '/settings');
  await app.getByLabel(label).setChecked(isOn);
  await app.evaluate(() => history.back());
  await app.getByLabel(label).waitFor({ state: 'detached' });
}

/** Opens the real side panel from the popup's Practice button. */
export async function openPanel(extension) {
  const popup = await extension.openPopup(
    await extension.open('<p>Any page', 'https://example.test/'),
  );
  // The popup closes itself before the click can be acknowledged.
  await named(popup, 'Practice')
    .click()
    .catch(() => {});
  return panelOf(extension);
}

export async function fillGenerator(app, kind, side, seed, difficulty = 'easy') {
  await goTo(app, '/new');
  await app.getByRole('tab', { name: NAMES[kind] }).click();
  await app.getByLabel('Size').selectOption(String(side));
  await app.getByLabel('Difficulty').selectOption(difficulty);
  const field = app.getByRole('textbox', { name: 'Seed' });
  if (!(await field.isVisible())) await app.getByText(/^More options/).click();
  await field.fill(seed);
}

/** Generates through the app's controls, and returns what the engine makes of the same options. */
export async function generateIn(app, kind, side, seed, difficulty = 'easy') {
  await fillGenerator(app, kind, side, seed, difficulty);
  await named(app, 'Generate').click();
  const made = generate({ kind, rows: side, cols: side, seed, difficulty, ...DEFAULTS[kind] });
  await app.waitForFunction((code) => location.hash === `#/play/${code}`, formatCode(made.puzzle));
  await app.getByRole('grid').waitFor();
  return made;
}

export async function centresIn(panel, { rows, cols }) {
  const grid = panel.getByRole('grid');
  await grid.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await grid.boundingBox();
  return (cell) => ({
    x: x + (((cell % cols) + 0.5) * width) / cols,
    y: y + ((Math.floor(cell / cols) + 0.5) * height) / rows,
  });
}

/** Drags fast: the pointer stops only where the path turns. */
export async function dragPath(panel, puzzle, path) {
  const corners = path.filter((cell, step) => path[step - 1] + path[step + 1] !== 2 * cell);
  await drag(panel, corners.map(await centresIn(panel, puzzle)));
}

/** How many lines the board tells a screen reader of. */
export const linesIn = (panel) =>
  panel
    .getByRole('gridcell')
    .evaluateAll(
      (cells) => cells.flatMap((cell) => cell.ariaLabel.match(/line/g) ?? []).length / 2,
    );

/** The panel in a tab of its smallest size, which opens far sooner. */
export async function openPanelTab(extension, path = '/') {
  const panel = await extension.context.newPage();
  await panel.setViewportSize({ width: 360, height: 590 });
  await panel.goto(extension.urlOf(`sidepanel.html#${path}`));
  await titleIn(panel).waitFor();
  return panel;
}

/** Each stored game that has a log, with that log. */
export async function storedGames(extension) {
  const items = Object.entries(await extension.stored()).sort();
  const under = (prefix) =>
    items.flatMap(([key, { data }]) => (key.startsWith(prefix) ? [data] : []));
  return under('game/')
    .map((game) => ({ ...game, log: under(`log/${game.id}/`).join('') }))
    .filter(({ log }) => log);
}
