import { createSignal, For } from 'solid-js';
import { render } from 'solid-js/web';
import { edgesOfSolution, nameOf, type Printable } from '../../engine/doors/kinds';
import { PuzzlePicture } from '../kinds/puzzle-layers';
import { Checkbox } from '../ui/controls';
import { download } from '../ui/files';
import { Icon } from '../ui/icons';

export type ImageFormat = 'svg' | 'png';
export const IMAGE_FORMATS: ImageFormat[] = ['svg', 'png'];

/** With a solution, it is a picture of the answer. */
type Pictured = Pick<Printable, 'puzzle' | 'solution'>;

const SVG_PIXELS_PER_CELL = 80;
/** The width of a page at 300 dots to the inch, and never less than these for a cell. */
const PNG_PIXELS = { side: 2400, cell: 48 };
/** Without this chunk, a layout program places the picture at 72 dots to the inch. */
const AT_300_DPI = Uint8Array.of(
  ...[0, 0, 0, 9], // length
  ...new TextEncoder().encode('pHYs'),
  ...[0, 0, 0x2e, 0x23, 0, 0, 0x2e, 0x23, 1], // 11,811 dots to the metre, across and down
  ...[0x78, 0xa5, 0x3f, 0x76], // checksum
);
const PNG_HEADER_BYTES = 33;
const MARGIN = 0.25;
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-linecap',
  'stroke-linejoin',
  'stroke-dasharray',
];
const TYPE = ['font-weight', 'text-anchor', 'dominant-baseline'];

/** A black and white SVG that needs no stylesheet, so that any program can open it. */
function svgOf({ puzzle, solution }: Pictured, pixelsPerCell: number): Blob {
  const lines = edgesOfSolution(puzzle, solution ?? []);
  const stage = document.body.appendChild(
    Object.assign(document.createElement('div'), { className: 'inked unseen' }),
  );
  const dispose = render(
    () => <PuzzlePicture puzzle={puzzle} lines={lines} label={nameOf(puzzle)} />,
    stage,
  );
  const svg = stage.querySelector('svg')!;
  for (const shape of svg.querySelectorAll('rect, path, circle, text')) {
    const style = getComputedStyle(shape);
    if (style.display === 'none') shape.remove();
    for (const name of shape.matches('text') ? ['fill', ...TYPE] : PAINT)
      shape.setAttribute(name, style.getPropertyValue(name));
  }
  const [width, height] = [puzzle.cols + 2 * MARGIN, puzzle.rows + 2 * MARGIN];
  svg.setAttribute('viewBox', `${-MARGIN} ${-MARGIN} ${width} ${height}`);
  svg.setAttribute('width', String(Math.round(width * pixelsPerCell)));
  svg.setAttribute('height', String(Math.round(height * pixelsPerCell)));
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
  const png = await canvas.convertToBlob();
  const parts = [png.slice(0, PNG_HEADER_BYTES), AT_300_DPI, png.slice(PNG_HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
}

export async function imageOf(pictured: Pictured, format: ImageFormat): Promise<Blob> {
  if (format === 'svg') return svgOf(pictured, SVG_PIXELS_PER_CELL);
  const side = Math.max(pictured.puzzle.rows, pictured.puzzle.cols) + 2 * MARGIN;
  return pngOf(svgOf(pictured, Math.max(PNG_PIXELS.cell, PNG_PIXELS.side / side)));
}

export async function saveImage(
  { puzzle, solution }: Pictured,
  format: ImageFormat,
  isAnswer: boolean,
) {
  if (isAnswer && !solution) throw new Error('No answer was found, so none was saved.');
  const name = `${puzzle.kind}-${puzzle.rows}x${puzzle.cols}${isAnswer ? '-answer' : ''}.${format}`;
  download(await imageOf(isAnswer ? { puzzle, solution } : { puzzle }, format), name);
}

export function SaveButtons(props: {
  verb: string;
  disabled?: boolean;
  onSave: (format: ImageFormat) => void;
}) {
  return (
    <For each={IMAGE_FORMATS}>
      {(format) => (
        <button
          type="button"
          class="grow"
          disabled={props.disabled}
          onClick={() => props.onSave(format)}
        >
          <Icon name="image" />
          {props.verb} {format.toUpperCase()}
        </button>
      )}
    </For>
  );
}

/** Saves one puzzle, or its answer. */
export function SavePicture(props: {
  title?: string;
  onSave: (format: ImageFormat, isAnswer: boolean) => void;
}) {
  const [isAnswer, setAnswer] = createSignal(false);
  return (
    <div class="row wraps">
      <SaveButtons verb="Save" onSave={(format) => props.onSave(format, isAnswer())} />
      <Checkbox label="Solved" title={props.title} checked={isAnswer()} onChange={setAnswer} />
    </div>
  );
}
