import { render } from 'solid-js/web';
import { nameOf, type Puzzle } from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { download } from '../ui/download';

const PIXELS_PER_CELL = 80;
const MARGIN = 0.25;
const PAINT = ['fill', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'];
const TYPE = ['font-weight', 'text-anchor', 'dominant-baseline'];

/** A black and white SVG that needs no stylesheet, so that any program can open it. */
function svgOf(puzzle: Puzzle): Blob {
  const stage = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'inked unseen' }),
  );
  const dispose = render(() => <PuzzlePicture puzzle={puzzle} label={nameOf(puzzle)} />, stage);
  const svg = stage.querySelector('svg')!;
  for (const shape of svg.querySelectorAll('rect, path, circle, text')) {
    const style = getComputedStyle(shape);
    for (const name of shape.matches('text') ? ['fill', ...TYPE] : PAINT)
      shape.setAttribute(name, style.getPropertyValue(name));
  }
  const [width, height] = [puzzle.cols + 2 * MARGIN, puzzle.rows + 2 * MARGIN];
  svg.setAttribute('viewBox', `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  svg.setAttribute('width', String(width * PIXELS_PER_CELL));
  svg.setAttribute('height', String(height * PIXELS_PER_CELL));
  svg.setAttribute('font-family', 'Helvetica, Arial, sans-serif');
  const text = new XMLSerializer().serializeToString(svg);
  dispose();
  stage.remove();
  return new Blob([text], { type: 'image/svg+xml' });
}

async function pngOf(svg: Blob): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = '#ffffff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

export async function saveImage(puzzle: Puzzle, format: 'svg' | 'png') {
  const svg = svgOf(puzzle);
  download(
    format === 'svg' ? svg : await pngOf(svg),
    `${puzzle.kind}-${puzzle.rows}x${puzzle.cols}.${format}`,
  );
}
