import { expect, test } from 'vitest';
import { standInPage } from '../../demo/page';
import { EXAMPLE } from '../../engine/doors/kinds';
import { answerTo } from '../support/answers';
import { readPage } from '../support/reading';
import { button, movesIn, useExtension } from '../support/suite';

const extension = useExtension();
const { arrows } = answerTo(EXAMPLE);

/** A page with a layer over all of its board. */
const under = (layer, style = '') =>
  standInPage({ markup: 'ember', puzzle: EXAMPLE }).replace(
    '</main>',
    `${layer}</main><style>.layer { position: absolute; inset: 0; z-index: 9; width: 100%; height: 100%; border: 0 } ${style}</style>`,
  );
const DIV = '<div class="layer"></div>';

test.each([
  ['an empty div', DIV],
  ['nested empty divs', `<div class="layer">${DIV}</div>`],
  ['a clear colour', DIV, '.layer { background: oklch(0.5 0.1 20 / 0) }'],
  [
    'a cover that has faded out',
    `<div style="opacity: 0">${DIV}</div>`,
    '.layer { background: white }',
  ],
  ['a tooltip in a clear layer', '<div class="layer"><b style="background: red">Tip</b></div>'],
  ['a blank canvas', '<canvas class="layer"></canvas>'],
  ['an empty SVG', '<svg class="layer"><rect width="999" height="999" fill="transparent"/></svg>'],
  ['an empty frame', '<iframe class="layer"></iframe>'],
])('%s does not cover the board', async (_, layer, style) => {
  await movesIn(await extension.showOverlay(await extension.open(under(layer, style)))).toBe(
    arrows,
  );
});

test.each([
  ['a scrim', DIV, '.layer { background: color(srgb 0 0 0 / 0.5) }'],
  ['a gradient', DIV, '.layer { background: linear-gradient(red, blue) }'],
  ['frosted glass', DIV, '.layer { backdrop-filter: blur(8px) }'],
  [
    'a pseudo-element',
    DIV,
    '.layer::before { content: ""; position: absolute; inset: 0; background: white }',
  ],
  ['paint under an empty div', `<div class="layer" style="background: white"></div>${DIV}`],
  ['an SVG shape', '<svg class="layer"><rect width="999" height="999"/></svg>'],
  [
    'paint in a shadow root',
    '<div class="layer"><template shadowrootmode="open"><div style="height: 100%; background: white"></div></template></div>',
  ],
])('%s covers the board', async (_, layer, style) => {
  const page = await extension.open(under(layer, style));
  expect(await readPage(extension, page)).toMatchObject({ state: 'doubt', code: 'covered' });
});

test('the popup offers to draw on a board that seems covered', async () => {
  const page = await extension.open(under(DIV, '.layer { background: #0004 }'));
  const popup = await extension.openPopup(page);
  await button(popup, 'Draw anyway').click();
  await movesIn(popup).toBe(arrows);
  await movesIn(page.locator('throughline-overlay')).toBe(arrows);
});
