import { solve } from '../../engine';
import { corpusRows } from '../support/corpus';
import { cpuTimed, round } from './measure';

const boards = corpusRows('numberlink.jsonl').map(({ puzzle }) => puzzle);

/** Well past five seconds, and a fifth of the usual limit. */
const NODE_LIMIT = 20_000;

function measure(least, most, allowedMs) {
  const runs = boards
    .filter(({ rows, cols }) => rows * cols >= least && rows * cols <= most)
    .map((puzzle) => cpuTimed(() => solve(puzzle, { nodeLimit: NODE_LIMIT })));
  const settled = runs.filter(({ result }) => !['unproved', 'limit'].includes(result.status));
  return {
    boards: runs.length,
    settled: settled.length,
    'aim, ms': allowedMs,
    'within it': settled.filter(({ ms }) => ms < allowedMs).length,
    'slowest settled, ms': round(Math.max(...settled.map(({ ms }) => ms))),
  };
}

console.table({ 'up to 15x15': measure(0, 225, 1000), 'up to 20x20': measure(226, 400, 5000) });
