import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const corpusFolder = resolve(process.env.THROUGHLINE_CORPUS ?? '../shared/corpus');
export const hasCorpus = existsSync(corpusFolder);

export function corpusFile(name) {
  if (!hasCorpus)
    throw new Error(`No corpus at ${corpusFolder}. Name its folder in THROUGHLINE_CORPUS.`);
  return readFileSync(resolve(corpusFolder, name));
}

export const corpusRows = (name) =>
  corpusFile(name)
    .toString()
    .trim()
    .split('\n')
    .map((row) => JSON.parse(row));
