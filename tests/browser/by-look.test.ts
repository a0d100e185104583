import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { generate } from '../../engine';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { EXAMPLE } from '../../engine/doors/daily';
import { standInPage } from '../../demo/page';
import { answerTo } from '../support/answers';
import { zip } from '../support/boards';
import { startExtension } from '../support/extension';
import { boardOf } from '../support/looks/board';
import { BOXES } from '../support/looks/boxes';
import { LAYERS } from '../support/looks/layers';
import { OTHERS } from '../support/looks/others';
import { paintBoard } from '../support/paint-board';
import { paintedEdgesAt } from '../support/pixels';
import { askPage, injectScript } from '../support/reading';
import { button, countOf, movesIn, statusIn, textOf, useExtension } from '../support/suite';

const SITE = 'https://games.example/';
const { path, arrows, edges } = answerTo(EXAMPLE);
const OBLONG = generate({ kind: 'zip', rows: 6, cols: 8, seed: 'look', walls: true }).puzzle;
const tidy = (puzzle) => ({ ...puzzle, walls: tidyEdges(puzzle.walls) });
const plain = (puzzle = EXAMPLE, line = []) =>
  BOXES['a grid with thick borders and bare digits'].write(boardOf(puzzle, line));
const cell = (index) => `main > :nth-child(${index + 1})`;

describe('reading', () => {
  let extension, page;
  beforeAll(async () => {
    extension = await startExtension();
    page = await extension.open('<p>Empty', SITE);
    // One click gives access to the tab for as long as it stays on the site.
    await (await extension.openPopup(page)).close();
  });
  afterEach(() => expect(extension.errors.splice(0)).toEqual([]));
  afterAll(() => extension.context.close());

  async function read(content, alter = async () => {}) {
    extension.serve(SITE, content);
    await page.reload();
    await alter();
    await injectScript(extension);
    return askPage(extension);
  }

  test.each(Object.entries({ ...BOXES, ...LAYERS }))('%s', async (_, { write, shows }) => {
    for (const [puzzle, line] of [
      [EXAMPLE, []],
      [OBLONG, answerTo(OBLONG).path.slice(0, 17)],
    ]) {
      const isSeen = line.length > 0 && shows !== 'nothing';
      expect(await read(write(boardOf(puzzle, line)))).toEqual({
        state: 'board',
        isByLook: true,
        puzzle: tidy(puzzle),
        trace: {
          filled: isSeen ? line.toSorted((a, b) => a - b) : [puzzle.numbers[0]],
          links: shows === 'links' ? tidyEdges(edgesOfPath(line)) : [],
        },
      });
    }
  });

  test('coloured walls among filled cells are not taken for the line', async () => {
    const { write } = BOXES['walls that differ from the rules only in colour'];
    expect((await read(write(boardOf(EXAMPLE, path.slice(0, -3))))).puzzle).toEqual(tidy(EXAMPLE));
  });

  test('a mirrored board is read as it is seen', async () => {
    const flip = (index) => index + 6 - 2 * (index % 7);
    const walls = EXAMPLE.walls.map((wall) => wall.map(flip));
    expect((await read(`${plain()}<style>main { scale: -1 1 }</style>`)).puzzle).toEqual(
      tidy({ ...EXAMPLE, numbers: EXAMPLE.numbers.map(flip), walls }),
    );
  });

  test.each(['hashed', 'ember'])('the %s markup, with every name changed', async (markup) => {
    const drawn = path.slice(0, 12);
    const html = standInPage({ markup, puzzle: EXAMPLE, drawn });
    expect(await read(html.replace(/trail-|zip-|cell-idx|cell-content/g, 'new$&x'))).toMatchObject({
      isByLook: true,
      puzzle: tidy(EXAMPLE),
      trace: { links: tidyEdges(edgesOfPath(drawn)) },
    });
  });

  test.each(['hashed', 'ember'])(
    'the %s markup goes first, until its walls move',
    async (markup) => {
      expect(await read({ markup, puzzle: EXAMPLE })).not.toHaveProperty('isByLook');
      const addBorders = (walls) => {
        for (const [a, b] of walls) {
          const { style } = document.querySelector(`[data-cell-idx="${a}"]`);
          style[b === a + 1 ? 'borderRight' : 'borderBottom'] = '6px solid #000';
        }
      };
      const reading = await read({ markup, puzzle: { ...EXAMPLE, walls: [] } }, () =>
        page.evaluate(addBorders, EXAMPLE.walls),
      );
      expect(reading).toMatchObject({ isByLook: true, puzzle: tidy(EXAMPLE) });
    },
  );

  test.each(Object.entries(OTHERS))('%s is no board', async (_, html) => {
    expect(await read(html)).toEqual({ state: 'absent', onGamePage: false });
  });

  test.each([
    [/number 4 is missing/, plain().replace('>4<', '><')],
    [/number 3 appears twice/, plain().replace('>4<', '>3<')],
    [/holds no number/, plain().replace('>4<', '>?<')],
    [/blocked/, `${plain()}<style>${cell(24)} { background: #222 }</style>`],
    [/blocked/, `${plain()}<style>${cell(24)} { background: #d8b4a0 }</style>`],
    [
      /blocked/,
      `${plain()}<style>body { background: #111; color: #fff } .cell { background: #345; border-color: #999 !important } ${cell(24)} { background: #111 }</style>`,
    ],
  ])('doubts a board, and keeps a draft (%#): %s', async (message, html) => {
    expect(await read(html)).toMatchObject({
      state: 'doubt',
      isByLook: true,
      message: expect.stringMatching(message),
      draft: { rows: 7, cols: 7, walls: tidyEdges(EXAMPLE.walls) },
    });
  });

  test('a grid with part of one more row is not cropped to a board', async () => {
    const html = plain().replace('</main>', '<div class="cell"></div></main>');
    expect((await read(html)).state).toBe('absent');
  });

  const FAR = '<div style="height: 20000px"></div>';
  test.each([
    ['far out of view', () => plain().replace('<main', `${FAR}<main`)],
    [
      'in a dialog whose markup is far out of view',
      () =>
        plain()
          .replace(
            '<main',
            `${FAR}<footer style="height: 40px"><main style="position: fixed; top: 0"`,
          )
          .replace('</main>', '</main></footer>'),
    ],
  ])('a board %s is read whole', async (_, html) => {
    expect((await read(html())).puzzle).toEqual(tidy(EXAMPLE));
  });

  /** Puts a page's body far below the window, in a wrapper that is too. */
  const sink = () =>
    page.evaluate(() => {
      const wrapper = document.createElement('div');
      wrapper.style.cssText = 'position: relative; margin-top: 20000px';
      wrapper.append(...document.body.childNodes);
      document.body.append(wrapper);
    });

  test.each(Object.entries({ ...BOXES, ...LAYERS }))(
    'far out of view: %s',
    async (_, { write }) => {
      expect((await read(write(boardOf(EXAMPLE)), sink)).puzzle).toEqual(tidy(EXAMPLE));
    },
  );

  test.each(Object.entries(OTHERS))('far out of view, %s is no board', async (_, html) => {
    expect((await read(html, sink)).state).toBe('absent');
  });

  test('far out of view, a miniature’s numbers do not lead away from a board with no text', async () => {
    const { write } = BOXES['gradients for walls, and numbers from an attribute'];
    const squares = [...'1   3   2'].map(
      (text) => `<span style="border: 1px solid">${text}</span>`,
    );
    const miniature = `<aside style="display: grid; grid: repeat(3, 40px) / repeat(3, 40px); text-align: center; line-height: 38px">${squares.join('')}</aside>`;
    expect(await read(`<!doctype html>${miniature}`, sink)).toMatchObject({ puzzle: { rows: 3 } });
    expect((await read(write(boardOf(EXAMPLE)) + miniature, sink)).puzzle).toEqual(tidy(EXAMPLE));
  });

  test.each([
    ['a grid with thick borders and bare digits', 'top: 0'],
    [
      'gradients for walls, and numbers from an attribute',
      'inset: 0; margin: auto; height: fit-content',
    ],
  ])('a worked example far below does not outrank a dialog with %s', async (markup, place) => {
    const example = BOXES['a table with collapsed borders'].write(boardOf(OBLONG));
    const game = BOXES[markup]
      .write(boardOf(EXAMPLE))
      .replace(
        /<(main|ol)>/,
        `${FAR}<footer style="height: 40px"><$1 style="position: fixed; ${place}">`,
      )
      .replace(/<\/(main|ol)>/, '$&</footer>');
    expect((await read(`<!doctype html>${FAR}${example}${game}`)).puzzle).toEqual(tidy(EXAMPLE));
  });

  test('far out of view, rows with a short last one are not cropped to a board', async () => {
    const { write } = BOXES['flex rows of rounded buttons, with bars in the gaps'];
    const noLead =
      write(boardOf(EXAMPLE)).replace(/<b>(\d+)<\/b>/g, '<b data-number="$1"></b>') +
      '<style>b::after { content: attr(data-number) }</style>';
    const ragged = noLead.replace('<button>Undo', '<div class="row"><button></button></div>$&');
    expect((await read(noLead, sink)).puzzle).toEqual(tidy(EXAMPLE));
    expect((await read(ragged, sink)).state).toBe('absent');
  });

  test('the words after a scroller are not read as lying in the cells that it cuts off', async () => {
    const html = plain()
      .replace('<main', '<div style="height: 200px; overflow: auto"><main')
      .replace(
        '</main>',
        `</main></div>${'<p style="position: relative; width: 60px">Words</p>'.repeat(9)}`,
      );
    expect((await read(html)).puzzle).toEqual(tidy(EXAMPLE));
  });

  test('numbers that are placed from a bar above the cells are read', async () => {
    const numbers = EXAMPLE.numbers.map(
      (at, index) =>
        `<span style="position: absolute; left: ${(at % 7) * 50 + 20}px; top: ${Math.floor(at / 7) * 50 + 30}px">${index + 1}</span>`,
    );
    const cells = '<div style="border: 1px solid #ccc"></div>'.repeat(49);
    const html = `<!doctype html><div style="position: relative; height: 10px; margin-bottom: 4px">${numbers.join('')}</div>
      <main style="display: grid; grid: repeat(7, 50px) / repeat(7, 50px)">${cells}</main>`;
    expect((await read(html)).puzzle).toEqual({ ...EXAMPLE, walls: [] });
  });

  test('a board of rows that runs far below the window is read whole, or past 3,000 px not at all', async () => {
    const tall = generate({ kind: 'zip', rows: 12, cols: 5, seed: 'tall' }).puzzle;
    const { write } = BOXES['flex rows of rounded buttons, with bars in the gaps'];
    const zoomed = (zoom) =>
      `${write(boardOf(tall))}<style>html { zoom: ${zoom}; width: 500px }</style>`;
    expect((await read(zoomed(4))).puzzle).toEqual(tidy(tall));
    for (const zoom of [5, 8, 12]) expect((await read(zoomed(zoom))).state).toBe('absent');
  });

  test('doubts a board under a start screen', async () => {
    const cover = '<div style="position: fixed; inset: 0; background: #fff">Start</div>';
    expect(await read(plain() + cover)).toMatchObject({ state: 'doubt', code: 'covered' });
  });

  test.each([
    ['width="400" height="400"', true],
    ['width="900" height="300"', undefined],
    ['width="64" height="64"', undefined],
    ['width="400" height="400" style="opacity: 0"', undefined],
  ])('whether a canvas with %s may hold a board', async (attributes, expected) => {
    expect((await read(`<canvas ${attributes}></canvas>`)).hasSquareCanvas).toBe(expected);
  });

  test('so may a canvas in a dialog whose markup is far out of view', async () => {
    const dialog = '<p>Play <canvas width="400" height="400" style="position: fixed; top: 0">';
    expect((await read(`${FAR}<footer>${dialog}`)).hasSquareCanvas).toBe(true);
  });
});

describe('through the popup', () => {
  const extension = useExtension();
  const overlayIn = (scope) => scope.locator('throughline-overlay');

  async function painted(page, frame = page) {
    const boxes = await Promise.all(
      (await frame.locator('.cell').all()).map((it) => it.boundingBox()),
    );
    const centres = boxes.map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 }));
    return expect.poll(() => paintedEdgesAt(page, EXAMPLE, centres)).toEqual(edges);
  }

  test('a board with one path is drawn on, and the next board too', async () => {
    const page = await extension.open(plain(), SITE);
    const overlay = await extension.showOverlay(page);
    await movesIn(overlay).toBe(arrows);
    await painted(page);
    await page.evaluate((html) => {
      const next = Document.parseHTMLUnsafe(html);
      document.querySelector('style').replaceWith(next.querySelector('style'));
      document.querySelector('main').replaceWith(next.querySelector('main'));
    }, plain(OBLONG));
    await movesIn(overlay).toBe(answerTo(OBLONG).arrows);
  });

  test.each([
    ['a modal dialog', 'dialog', 'showModal'],
    ['a popover', 'div popover="manual"', 'showPopover'],
  ])('a board in %s is drawn on, and its card can be pressed', async (_, tag, show) => {
    const html = plain()
      .replace(
        '<main',
        `<div style="height: 0; overflow: hidden"><${tag} id="game" style="translate: 30px 0"><main`,
      )
      .replace('</main>', `</main></${tag.split(' ')[0]}></div><script>game.${show}()</script>`);
    const page = await extension.open(html, SITE);
    const overlay = await extension.showOverlay(page);
    await painted(page);
    await button(overlay, 'Hint').click();
    await overlay.getByRole('note').waitFor();
  });

  const TALL = '<div style="height: 9000px"></div>';

  test('a second click takes the board that has been scrolled to', async () => {
    const second = BOXES['a table with collapsed borders'].write(boardOf(OBLONG));
    const page = await extension.open(plain() + TALL + second, SITE);
    const overlay = await extension.showOverlay(page);
    await page.locator('table').scrollIntoViewIfNeeded();
    await button(overlay, 'Go to it').waitFor();
    await movesIn(overlay).toBe(arrows);
    await movesIn(await extension.openPopup(page)).toBe(answerTo(OBLONG).arrows);
    await movesIn(overlay).toBe(answerTo(OBLONG).arrows);
  });

  test('the card leads to a board that is far down a scroller, far down the page', async () => {
    const html = plain()
      .replace('<main', `${TALL}<div style="height: 500px; overflow: auto">${TALL}<main`)
      .replace('</main>', `</main>${TALL}</div>${TALL}`);
    const page = await extension.open(html, SITE);
    const overlay = await extension.showOverlay(page);
    await button(overlay, 'Go to it').click();
    await painted(page);
    await countOf(button(overlay, 'Go to it')).toBe(0);
  });

  test('a board in a frame is drawn on there', async () => {
    extension.serve(`${SITE}game`, plain());
    const page = await extension.open(
      '<iframe src="game" width="1000" height="650"></iframe>',
      SITE,
    );
    await movesIn(await extension.openPopup(page)).toBe(arrows);
    await countOf(overlayIn(page.frameLocator('iframe'))).toBe(1);
    await extension.viewAt('popup.html').close();
    await painted(page, page.frameLocator('iframe'));
  });

  test.each([
    ['several paths', zip(5, 5, [0, 12, 24]), /More than one path/],
    [
      'no path',
      zip(
        5,
        5,
        [0, 12, 23],
        [
          [3, 4],
          [4, 9],
        ],
      ),
      /No path/,
    ],
  ])(
    'a board with %s gets no overlay, but is shown to be corrected',
    async (_, puzzle, verdict) => {
      const page = await extension.open(plain(puzzle), SITE);
      const popup = await extension.openPopup(page);
      await countOf(popup.getByRole('gridcell')).toBe(25);
      await statusIn(popup).toMatch(verdict);
      expect(await button(popup, 'Show on page').count()).toBe(0);
      expect(await overlayIn(page).count()).toBe(0);
    },
  );

  test('a board with a number missing opens in the editor', async () => {
    const page = await extension.open(plain().replace('>4<', '><'), SITE);
    const popup = await extension.openPopup(page);
    await textOf(popup.getByRole('main')).toMatch(/number 4 is missing/);
    await countOf(popup.getByRole('gridcell')).toBe(49);
    expect(await overlayIn(page).count()).toBe(0);
  });

  test('a square canvas is pictured with no second click', async () => {
    const page = await extension.open('<!doctype html><body style="margin: 0">', SITE);
    await page.evaluate(paintBoard, {
      puzzle: EXAMPLE,
      width: 480,
      height: 480,
      board: [30, 30, 60],
    });
    await movesIn(await extension.openPopup(page)).toBe(arrows);
    await movesIn(overlayIn(page)).toBe(arrows);
  });

  test('any other page is pictured only when the user asks', async () => {
    const page = await extension.open(OTHERS['a calendar'], SITE);
    await extension.context.addInitScript(() => {
      const tabs = globalThis.chrome?.tabs;
      const capture = tabs?.captureVisibleTab;
      globalThis.pictures = 0;
      if (tabs) tabs.captureVisibleTab = (...details) => (pictures++, capture(...details));
    });
    const popup = await extension.openPopup(page);
    await button(popup, 'Read the visible tab').waitFor();
    expect(await popup.evaluate(() => pictures)).toBe(0);
    await button(popup, 'Read the visible tab').click();
    // A picture of a calendar is refused, or at best doubted.
    await popup.getByText(/No Zip board was found|^It matches$/).waitFor();
    expect(await popup.evaluate(() => pictures)).toBe(1);
    expect(await overlayIn(page).count()).toBe(0);
  });
});
