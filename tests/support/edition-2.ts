import { createHash } from 'node:crypto';
import { generate } from '../../engine';
import { optionsAt } from './sweep';

/** One row of the fixture, as the engine gives it now: a hash for each choice on offer at a size. */
export function secondFingerprintsOf({ kind, rows, cols }, onMade = () => {}) {
  const prints = optionsAt(kind, { rows, cols }, 2).map((options) => {
    const start = performance.now();
    const made = generate({ ...options, seed: `edition 2, ${rows} by ${cols}` });
    onMade(options, made, performance.now() - start);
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
