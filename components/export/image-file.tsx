import { createSignal, For } from 'solid-js';
import type { Size } from '../../engine/doors/core';
import { formatSvg, type Printable } from '../../engine/doors/kinds';
import { Checkbox } from '../ui/controls';
import { download } from '../ui/files';
import { Icon } from '../ui/icons';

export type ImageFormat = 'svg' | 'png';
export const IMAGE_FORMATS: ImageFormat[] = ['svg', 'png'];

/** With a solution, it is a picture of the answer. */
type Pictured = Pick<Printable, 'puzzle' | 'solution'>;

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

async function pngOf(svg: Blob, { rows, cols }: Size): Promise<Blob> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(svg) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = Math.max(PNG_PIXELS.side, PNG_PIXELS.cell * Math.max(rows, cols));
  const scale = side / Math.max(image.width, image.height);
  const canvas = new OffscreenCanvas(
    Math.round(image.width * scale),
    Math.round(image.height * scale),
  );
  canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await canvas.convertToBlob();
  const parts = [png.slice(0, PNG_HEADER_BYTES), AT_300_DPI, png.slice(PNG_HEADER_BYTES)];
  return new Blob(parts, { type: png.type });
}

export async function imageOf({ puzzle, solution }: Pictured, format: ImageFormat): Promise<Blob> {
  const svg = new Blob([formatSvg(puzzle, { solution })], { type: 'image/svg+xml' });
  return format === 'svg' ? svg : pngOf(svg, puzzle);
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
