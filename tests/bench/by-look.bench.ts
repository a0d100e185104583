import { EXAMPLE } from '../../engine/doors/kinds';
import { startExtension } from '../support/extension';
import { boardOf } from '../support/looks/board';
import { BOXES } from '../support/looks/boxes';
import { injectScript, readPage } from '../support/reading';
import { against, quantile, round } from './measure';

const ROUNDS = 9;
const TARGET_MS = 150;
const BOARD = BOXES['flex rows of rounded buttons, with bars in the gaps'].write(boardOf(EXAMPLE));
/** Its numbers are drawn by styles. */
const TEXTLESS_BOARD = BOXES['gradients for walls, and numbers from an attribute'].write(
  boardOf(EXAMPLE),
);

/** Each is ten elements. Avatars, icons and tiles are squares, which the reader has to weigh. */
const POST = `<article><header><div class="square"></div><em>Name</em></header><p>Words <a>and a link</a></p>
  <footer><button><svg width="20" height="20"><path d="M0 0h20v20z"/></svg></button></footer></article>`;
const SHELF = `<section style="display: flex">${'<div class="square"></div>'.repeat(9)}</section>`;
const TABLE_ROW = `<tr>${'<td>1234</td>'.repeat(9)}</tr>`;
const STYLES =
  '<style>.square { display: block; width: 40px; height: 40px; background: #ccc }</style>';
const SURROUNDS = {
  'a feed': POST.repeat(500),
  'a table': `<table>${TABLE_ROW.repeat(500)}</table>`,
  'square tiles': `<div>${SHELF.repeat(10)}</div><hr>`.repeat(50),
};
const PAGES = {
  ...Object.fromEntries(
    Object.entries(SURROUNDS).flatMap(([name, html]) => [
      [`a board above ${name}`, BOARD + html],
      [`a board below ${name}, out of view`, `<!doctype html>${html}${BOARD}`],
    ]),
  ),
  'a board with no text below a feed': `<!doctype html>${SURROUNDS['a feed']}${TEXTLESS_BOARD}`,
  'a feed with no board': `<!doctype html>${SURROUNDS['a feed']}`,
};

/** Times one reading, with its message there and back. */
const timeReading = (extension) =>
  extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const start = performance.now();
    const { value } = await chrome.tabs.sendMessage(tab.id, {
      to: 'page',
      request: { type: 'read' },
    });
    return { ms: performance.now() - start, state: value.state };
  });

/** The floor: one bare pass that asks each element of a fresh page where it is. */
const timeFloor = (extension) =>
  extension.inWorker(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    const start = performance.now();
    await chrome.scripting.executeScript({
      target: { tabId: tab.id },
      func: () => document.querySelectorAll('*').forEach((each) => each.getBoundingClientRect()),
    });
    return { ms: performance.now() - start };
  });

/** The time that the page's thread has spent working, which other programs disturb less. */
async function workClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
}

const extension = await startExtension();
const table = {};
for (const [name, html] of Object.entries(PAGES)) {
  await extension.reset();
  // The click grants access to the tab, which outlasts a reload.
  const page = await extension.open('<p>Empty', 'https://example.test/');
  await readPage(extension, page);
  extension.serve('https://example.test/', html + STYLES);
  const worked = await workClock(page);
  const loadAfresh = async () => {
    await page.reload();
    await injectScript(extension);
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  };
  const [floor, first, again] = [[], [], []];
  for (let turn = 0; turn < ROUNDS; turn++) {
    await loadAfresh();
    floor.push(await timeFloor(extension));
    await loadAfresh();
    for (const times of [first, again]) {
      const before = await worked();
      const { ms, state } = await timeReading(extension);
      if ((state === 'board') !== name.startsWith('a board')) throw new Error(`Misread ${name}.`);
      times.push({ ms, work: (await worked()) - before });
    }
  }
  const elements = await page.locator('*').count();
  const median = (times, key) =>
    round(
      quantile(
        times.map((each) => each[key]),
        0.5,
      ),
    );
  table[name] = {
    elements,
    'floor ms': median(floor, 'ms'),
    'first ms': median(first, 'ms'),
    'times the floor': round(median(first, 'ms') / median(floor, 'ms')),
    'first, work ms': median(first, 'work'),
    'again, work ms': median(again, 'work'),
  };
}
await extension.context.close();
console.table(table);
for (const [name, row] of Object.entries(table))
  console.log(
    `With ${name}, the first reading ${against(row['first ms'] < TARGET_MS, `${TARGET_MS} ms`)}.`,
  );
