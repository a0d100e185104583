import { readFile } from 'node:fs/promises';
import { counted, range } from '../../engine/doors/core';
import {
  bookletEntries,
  formatLink,
  sizeOf,
  type BookletEntry,
  type Choice,
  type KindName,
  type Section,
} from '../../engine/doors/kinds';
import { checkWords, inPrintOrder, layOut, type PageSetup } from '../../engine/doors/print';
import { encodeQr } from '../shared/qr';
import { requireWritable, writeWhole } from './files';
import { requireOffered, seedOrFresh } from './generating';
import { readPuzzles } from './input';
import type { Pool } from './pool';
import { startProgress, warn } from './terminal';

export type BookSource =
  | { file: string; kind?: KindName }
  | { choice: Choice; count: number; rising: boolean; seed?: string };

export interface BookOptions {
  source: BookSource;
  setup: PageSetup;
  words: { title: string; author?: string; copyright?: string };
  /** The web app's address, for QR codes. */
  site?: string;
  out: string;
  force: boolean;
  /** The folder of the font's files. */
  fonts: URL;
}

async function bookletOf(
  pool: Pool,
  source: BookSource,
): Promise<{ seed: string; sections: Section[] }> {
  if ('file' in source) {
    const { puzzles } = await readPuzzles(pool, source.file, source.kind);
    return { seed: '', sections: [{ picked: puzzles.map((puzzle) => ({ puzzle })) }] };
  }
  const { seed, ...section } = source;
  requireOffered(section.choice, seed);
  return { seed: seedOrFresh(seed), sections: [section] };
}

/** Gives the exit code, which is 1 if a puzzle from a file is not proved to have one answer. The book is written all the same. */
export async function runBook(
  pool: Pool,
  { source, setup, words, site, out, force, fonts }: BookOptions,
) {
  if (out === '-')
    throw new Error('Give --out a file’s name. A PDF is not written to standard output.');
  requireWritable(out, force);
  const lacking = checkWords(words);
  if (lacking) throw new Error(lacking);
  const booklet = await bookletOf(pool, source);

  const [entries, count, making] = [
    [] as BookletEntry[],
    sizeOf(booklet.sections),
    startProgress('Making puzzles'),
  ];
  for await (const entry of bookletEntries(booklet, pool.ask, undefined, pool.ahead))
    making(entries.push(entry), count);
  await pool.stop();
  if (entries.length < count) {
    const kept = new Set(entries.map(({ place }) => place));
    const repeats = range(count).flatMap((index) => (kept.has(index + 1) ? [] : index + 1));
    warn(
      `Left out: ${counted(repeats.length, 'puzzle')} that the book has already (no. ${repeats.join(', ')} in your list).`,
    );
  }

  const qrOf = site ? ({ puzzle }: BookletEntry) => encodeQr(formatLink(site, puzzle)) : undefined;
  const layout = layOut({ ...words, entries: inPrintOrder(entries, setup), qrOf }, setup);
  const [{ length }, writing] = [layout.pages, startProgress('Writing pages')];
  const { writePdf } = await import('../shared/pdf');
  const pdf = await writePdf(layout, {
    loadFont: (file) => readFile(new URL(file, fonts)),
    onProgress: (share) => writing(Math.round(share * length), length),
  });
  writeWhole(out, pdf, force);
  layout.warnings.forEach(warn);
  warn(`Wrote ${counted(entries.length, 'puzzle')} on ${counted(length, 'page')} to ${out}.`);
  return entries.some(({ notice }) => notice) ? 1 : 0;
}
