import { bookletEntries } from '../../engine/doors/kinds';
import { JOBS } from '../../engine/doors/worker';

export async function entriesOf(seed, ...sections) {
  const entries = [];
  for await (const entry of bookletEntries({ seed, sections }, async (name, input) =>
    JOBS[name](input),
  ))
    entries.push(entry);
  return entries;
}

export const section = (kind, side, count, own = {}) => ({
  choice: { kind, rows: side, cols: side, difficulty: 'medium', edition: 2, ...own },
  count,
  rising: !!own.rising,
});
