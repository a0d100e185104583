import { PNG } from 'pngjs';
import { edgesOf } from './boards';

const ROUTE_COLOUR = [0x56, 0x36, 0xe0];

/** The centre of each of the page's own cells, by the page's index. */
export const cellCentres = (frame) =>
  frame.evaluate(() => {
    const { left = 0, top = 0 } = frameElement?.getBoundingClientRect() ?? {};
    const border = frameElement?.clientLeft ?? 0;
    return [...document.querySelectorAll('[data-cell-idx]')]
      .map((cell) => cell.getBoundingClientRect())
      .map((box) => ({
        x: left + border + box.x + box.width / 2,
        y: top + border + box.y + box.height / 2,
      }));
  });

async function screenshotOf(page) {
  // Playwright's own screenshots are cropped wrongly under browser zoom.
  const session = await page.context().newCDPSession(page);
  const shot = await session.send('Page.captureScreenshot');
  await session.detach();
  return [Buffer.from(shot.data, 'base64'), await page.evaluate(() => devicePixelRatio)];
}

function coloursIn(png, scale) {
  const { data, width } = PNG.sync.read(png);
  return ({ x, y }) => {
    const start = (Math.floor(y * scale) * width + Math.floor(x * scale)) * 4;
    return [...data.subarray(start, start + 3)];
  };
}

export const pixelsOf = async (page) => coloursIn(...(await screenshotOf(page)));

/** The edges at whose midpoint a screenshot shows the route's colour. */
export function edgesInRouteColour(png, size, centres, scale = 1) {
  const colourAt = coloursIn(png, scale);
  return edgesOf(size).filter(([a, b]) => {
    const colour = colourAt({
      x: (centres[a].x + centres[b].x) / 2,
      y: (centres[a].y + centres[b].y) / 2,
    });
    return ROUTE_COLOUR.every((channel, index) => Math.abs(channel - colour[index]) < 16);
  });
}

export async function paintedEdgesAt(page, size, centres) {
  const [png, scale] = await screenshotOf(page);
  return edgesInRouteColour(png, size, centres, scale);
}

export const paintedEdges = async (page, size, frame = page) =>
  paintedEdgesAt(page, size, await cellCentres(frame));

export async function drag(page, points) {
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up();
}
