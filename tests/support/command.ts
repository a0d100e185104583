import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { onTestFinished } from 'vitest';
import { generate } from '../../engine';

export const COMMAND = resolve('dist/cli/main.js');

/** Runs the built command. Its words are split at spaces, unless they come as a list. */
export function throughline(words, options) {
  const args = [COMMAND, ...(Array.isArray(words) ? words : words.split(' '))];
  return spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 1e8, ...options });
}

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const tool = (name, ...args) =>
  execFileSync(name, args.map(String), { encoding: 'utf8', maxBuffer: 1e8, stdio: 'pipe' });

/** The words of each page of a PDF. */
export const pagesIn = (pdf) => tool('pdftotext', '-layout', pdf, '-').split('\f').slice(0, -1);

export const renderPage = (pdf, page, dotsPerInch) =>
  execFileSync('pdftoppm', ['-png', '-r', dotsPerInch, '-f', page, '-l', page, pdf].map(String), {
    maxBuffer: 1e8,
  });

/** The box round the dark pixels of a PNG, or of a part of it. */
export function inkIn(png, within = () => true) {
  const { data, width, height } = PNG.sync.read(png);
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity, width, height };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    if (data[4 * pixel] > 160 || !within(x, y)) continue;
    box.left = Math.min(box.left, x);
    box.right = Math.max(box.right, x + 1);
    box.top = Math.min(box.top, y);
    box.bottom = Math.max(box.bottom, y + 1);
  }
  return box;
}

/** The options and the puzzle of one seed, to compare the command with the engine. */
export const OPTIONS = {
  kind: 'zip',
  rows: 6,
  cols: 6,
  difficulty: 'medium',
  edition: 2,
  seed: 'a b',
};
export const MADE = generate(OPTIONS);
export const linesOf = ({ stdout }) => stdout.trimEnd().split('\n');
