import { strToU8, zipSync } from 'fflate';
import {
  formatCaption,
  formatCode,
  formatPuzzle,
  LIMITS,
  type Printable,
} from '../../engine/doors/kinds';
import { imageOf, type ImageFormat } from '../export/image-file';

/** As few texts as hold them all, each short enough to be read back. */
export function textsOf(entries: Printable[]): string[] {
  const texts = [''];
  for (const { puzzle } of entries) {
    const picture = `${formatPuzzle(puzzle)}\n\n`;
    const longer = texts.at(-1) + picture;
    if (longer.length > LIMITS.textLength || longer.split('\n').length > LIMITS.textLines)
      texts.push(picture);
    else texts[texts.length - 1] = longer;
  }
  return texts;
}

/** A ZIP file of every puzzle and answer as a picture, with the captions and the puzzles as text. */
export async function archiveOf(
  entries: Printable[],
  format: ImageFormat,
  footer: string | undefined,
  onProgress: (done: number) => void,
): Promise<Blob> {
  const files: Record<string, Uint8Array> = {};
  const numberOf = (index: number) =>
    String(index + 1).padStart(Math.max(2, String(entries.length).length), '0');
  for (const [index, { puzzle, solution }] of entries.entries()) {
    const add = async (name: string, image: Promise<Blob>) =>
      (files[`${name}s/${name}-${numberOf(index)}.${format}`] = new Uint8Array(
        await (await image).arrayBuffer(),
      ));
    await add('puzzle', imageOf({ puzzle }, format));
    if (solution) await add('answer', imageOf({ puzzle, solution }, format));
    onProgress(index + 1);
  }
  const captions = entries.map((entry, index) => `${numberOf(index)} ${formatCaption(entry)}`);
  files['captions.txt'] = strToU8([...captions, ...(footer ? ['', footer] : []), ''].join('\n'));
  files['codes.txt'] = strToU8(
    entries.map(({ puzzle }, index) => `${numberOf(index)} ${formatCode(puzzle)}\n`).join(''),
  );
  textsOf(entries).forEach(
    (text, index) => (files[`puzzles${index ? `-${index + 1}` : ''}.txt`] = strToU8(text)),
  );
  // A PNG is packed already.
  const bytes = zipSync(files, { level: format === 'png' ? 0 : 6 });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}
