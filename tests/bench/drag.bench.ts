import { startExtension } from '../support/extension';
import { centresIn, generateIn, openPanel } from '../support/panel';
import { spread } from './measure';

const extension = await startExtension();
const panel = await openPanel(extension);
const { puzzle, solution } = await generateIn(panel, 'pearl', 20, 'drag');
const points = solution[0].map(await centresIn(panel, puzzle));

// From before the first listener to after the last, with style and layout forced.
await panel.evaluate(() => {
  window.times = { pointermove: [], pointerup: [] };
  for (const type of Object.keys(window.times)) {
    let start;
    addEventListener(type, () => (start = performance.now()), true);
    addEventListener(type, () =>
      window.times[type].push((document.body.getBoundingClientRect(), performance.now() - start)),
    );
  }
});
const STROKE = 20;
for (let first = 0; first < points.length - 1; first += STROKE) {
  await panel.mouse.move(points[first].x, points[first].y);
  await panel.mouse.down();
  for (const { x, y } of points.slice(first + 1, first + 1 + STROKE)) await panel.mouse.move(x, y);
  await panel.mouse.up();
}
const { pointermove, pointerup } = await panel.evaluate(() => window.times);
console.log('Drawing a whole 20x20 Pearl in the side panel. A frame is 16.7 ms.');
console.table({
  'a move to the next cell': spread(pointermove),
  'ending a stroke': spread(pointerup),
});
await extension.context.close();
