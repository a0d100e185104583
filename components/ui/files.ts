import { COMMON_LIMITS } from '../../engine/doors/core';

const TEXT_FILES = '.txt,.csv,.tsv,.md,.json,.sav,.pzprv3';

export const isTextFile = ({ name, type }: File) =>
  type.startsWith('text/') ||
  TEXT_FILES.split(',').some((ending) => name.toLowerCase().endsWith(ending));

/** No more of a file than shows it to be over the limit, at four bytes to a character. */
export const textOf = (file: Blob) => file.slice(0, 4 * COMMON_LIMITS.textLength + 8).text();

export function download(file: Blob, name: string) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const PUZZLE_FILES = `image/png,image/jpeg,image/webp,${TEXT_FILES}`;

/** The file that was pasted or dropped. A spreadsheet copies its cells both as text and as a picture, and then the text is meant. */
export const fileIn = (data: DataTransfer | null) =>
  /[\t\n]/.test(data?.getData('text/plain').trim() ?? '') ? undefined : data?.files[0];
