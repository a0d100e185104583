import { contrast, type Colour } from '../../../engine/doors/core';
import type { Lattice } from './lattice';
import { grow, heightOf, middleX, middleY, rect, widthOf, type Patch, type Rect } from './rect';

/** What a canvas or picture that lies on a lattice paints at the middle of each cell's far sides. */
export function canvasPatches(
  source: HTMLCanvasElement | HTMLImageElement,
  box: Rect,
  { boxes, bounds, cols, pitch }: Lattice,
): Patch[] {
  const area = grow(bounds, pitch / 4);
  const colourAt = copyOf(source, box, area);
  if (!colourAt) return [];
  return boxes.flatMap((cell, index) => {
    const [beside, below] = [
      (index + 1) % cols ? boxes[index + 1] : undefined,
      boxes[index + cols],
    ];
    return [beside, below].flatMap((other) => {
      if (!other) return [];
      const x = (middleX(cell) + middleX(other)) / 2;
      const y = (middleY(cell) + middleY(other)) / 2;
      const colour = colourAt(x, y);
      if (colour[3] === 0) return [];
      const reach = (across: number, down: number) => {
        let steps = 1;
        while (
          steps < pitch * 0.6 &&
          isSame(colour, colourAt(x + across * steps, y + down * steps))
        )
          steps++;
        return steps - 0.5;
      };
      const run = rect(x - reach(-1, 0), y - reach(0, -1), x + reach(1, 0), y + reach(0, 1));
      // What is broad both ways is the picture's ground.
      return Math.min(widthOf(run), heightOf(run)) < pitch * 0.9 ? { ...run, colour } : [];
    });
  });
}

const isSame = (a: Colour, b: Colour) => Math.abs(a[3] - b[3]) < a[3] / 2 && contrast(a, b) < 0.15;

/** The pixels come from a copy, as asking the page's canvas for a context would settle its kind. */
function copyOf(source: CanvasImageSource, box: Rect, area: Rect) {
  const [width, height] = [Math.ceil(widthOf(area)), Math.ceil(heightOf(area))];
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
  try {
    pen.drawImage(source, box.left - area.left, box.top - area.top, widthOf(box), heightOf(box));
    const { data } = pen.getImageData(0, 0, width, height);
    return (x: number, y: number) => {
      const start = 4 * (Math.floor(y - area.top) * width + Math.floor(x - area.left));
      return [0, 1, 2, 3].map((channel) => (data[start + channel] ?? 0) / 255) as Colour;
    };
  } catch {
    // It is empty, broken, or from another origin.
    return undefined;
  }
}
