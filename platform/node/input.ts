import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { existsSync } from 'node:fs';
import { imageDimensionsFromData } from 'image-dimensions';
import { COMMON_LIMITS, formatPlace, orThrow, placeOf } from '../../engine/doors/core';
import {
  isCaption,
  kindOf,
  nameOf,
  parseCaption,
  type KindName,
  type Paste,
} from '../../engine/doors/kinds';
import { readBytes } from './files';
import type { Pool } from './pool';
import { warn } from './terminal';

/** A code, a link with or without its scheme, or one of Tatham's game IDs. */
const INLINE = /(^|[/#])TL\d\w{8,}$|^https?:|\?\w+\/|^\d+x\d+\w*:/;

/** The puzzles in a file of any format, or in a code that is given in its place. What is doubted or left out is said. */
export async function readPuzzles(pool: Pool, file: string, kind?: KindName): Promise<Paste> {
  const isInline = !existsSync(file) && (INLINE.test(file) || isCaption(file));
  const bytes = isInline ? Buffer.from(file) : await readBytes(file);
  const { type } = imageDimensionsFromData(bytes) ?? {};
  if (type) return readPicture(pool, bytes, type, kind);
  if (bytes.toString('latin1', 0, 5) === '%PDF-')
    throw new Error('This is a PDF: give a PNG or a JPEG of one puzzle.');
  if (bytes.length > COMMON_LIMITS.fileBytes)
    throw new Error(`This text is over the limit of ${COMMON_LIMITS.fileBytes / 1e6} MB.`);

  const text = legacyHookDecode(bytes);
  if (text.includes('\0'))
    throw new Error('This is not text, a PNG or a JPEG. Save a spreadsheet as CSV.');
  const read = await pool.ask('readFile', { text, kind });
  // Above a grid, a caption is only its title.
  if (!read.ok && read.reason.code === 'no-grid' && isCaption(text))
    return readCaption(pool, text, kind);
  if (!read.ok && 'readings' in read.reason.values && !kind)
    throw new Error(`${read.reason.message} If the kind is in doubt, give --kind.`);
  const paste = orThrow(read);
  if (paste.doubt) warn(`Read as ${summaryOf(paste)}. ${paste.doubt.message}`);
  if (paste.ignored) warn(`Left out: ${paste.ignored.join(' / ').slice(0, 300)}`);
  return paste;
}

const summaryOf = ({ puzzles }: Paste) =>
  puzzles.length > 1 ? `${puzzles.length} puzzles` : nameOf(puzzles[0]!);

async function readCaption({ ask }: Pool, text: string, kind?: KindName): Promise<Paste> {
  const [named, other] = orThrow(parseCaption(text)).readings;
  if (other)
    throw new Error(
      'That caption does not show where its seed ends: put the seed in quotation marks.',
    );
  if (!('options' in named!))
    throw new Error(
      'That names a whole worksheet, which only the app rebuilds. Give one puzzle’s caption or code.',
    );
  if (kind && named.options.kind !== kind)
    throw new Error(`That caption names a ${kindOf(named.options).name}, but --kind is ${kind}.`);
  return { puzzles: [orThrow(await ask('generate', named.options)).puzzle] };
}

async function readPicture(
  pool: Pool,
  bytes: Buffer,
  type: string,
  kind?: KindName,
): Promise<Paste> {
  if (type !== 'png' && type !== 'jpeg')
    throw new Error(`This picture is ${type.toUpperCase()}: give a PNG or a JPEG.`);
  const { puzzle, marks, doubts, labels } = orThrow(await pool.readPicture({ bytes, kind }));
  if (doubts) {
    const cells = [...new Set([...doubts.cells, ...doubts.walls.flat()])];
    const places = cells.slice(0, 8).map((cell) => formatPlace(placeOf(puzzle, cell)));
    warn(
      [
        'Check this reading against the picture.',
        ...doubts.notes,
        places.length > 0
          ? `In doubt: ${places.join('; ')}${cells.length > 8 ? ' and more' : ''}.`
          : '',
      ].join(' '),
    );
  }
  return { puzzles: [{ ...puzzle, ...(labels && { labels }) }], marks };
}
