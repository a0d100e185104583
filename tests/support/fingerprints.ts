import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { generate } from '../../engine';
import { optionsAt } from './sweep';

/** One row of `fingerprints.txt`, as the engine gives it now: a hash for each choice on offer at a size. */
export function fingerprintsOf({ kind, rows, cols }, onMade = () => {}) {
  const prints = optionsAt(kind, { rows, cols }).map((choice) => {
    const options = { ...choice, edition: 2 };
    const made = generate({ ...options, seed: `edition 2, ${rows} by ${cols}` });
    onMade(made);
    const outcome = made.ok
      ? [Object.entries(made.puzzle).sort(), made.solution, made.difficulty]
      : made.reason.code;
    return createHash('sha256')
      .update(JSON.stringify([options, outcome]))
      .digest('hex')
      .slice(0, 6);
  });
  return `${kind} ${rows}x${cols} ${prints.join(' ')}`;
}

/**
 * What the edition gave when it was released. A row that no longer matches means that people cannot
 * reprint their puzzles: mend the code, not the file.
 */
export const RECORDED = readFileSync('tests/support/fingerprints.txt', 'utf8')
  .match(/^\w.*/gm)
  .map((recorded) => {
    const [, kind, rows, cols] = /^(\w+) (\d+)x(\d+)/.exec(recorded);
    return { kind, rows: Number(rows), cols: Number(cols), recorded };
  });
