import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { COMMON_LIMITS } from '../../engine/doors/core';

export const TEXT_FILES = '.txt,.csv,.tsv,.md,.json,.jsonl,.sav,.pzprv3';

export const isTextFile = ({ name, type }: File) =>
  type.startsWith('text/') ||
  TEXT_FILES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

/** Unlike `Blob.text`, this reads the UTF-16 that Excel saves. */
export const textOf = async (file: Blob) =>
  legacyHookDecode(new Uint8Array(await file.arrayBuffer()));

/** No more of a file than shows it to be over the limit of a paste, at four bytes to a character. */
export const pasteIn = (file: Blob) => textOf(file.slice(0, 4 * COMMON_LIMITS.textLength + 8));

export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const PICTURE_FILES = 'image/png,image/jpeg,image/webp';
export const PUZZLE_FILES = `${PICTURE_FILES},${TEXT_FILES}`;

/** A spreadsheet copies its cells both as text and as a picture, and then the text is meant. */
export const couldBeGrid = (text: string) => /[\t\n]/.test(text.trim());

/** The file that was pasted or dropped. */
export const fileIn = (data: DataTransfer | null) =>
  couldBeGrid(data?.getData('text/plain') ?? '') ? undefined : data?.files[0];
