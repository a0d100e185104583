import { Random } from '../../engine/core/random';
import { linesOf, pathsOf } from '../../engine/kinds/numberlink/generator/cover';
import { refill } from '../../engine/kinds/numberlink/generator/refill';
import { tautLinkageRules } from '../../engine/kinds/numberlink/taut';
import { Budget } from '../../engine/search/search';
import { findSolutions } from '../../engine/search/solutions';
import { bruteNumberlink } from './brute-force';

export const endsOf = (cover) => pathsOf(cover).map((path) => [path[0], path.at(-1)]);

/** Covers with no loop, drawn whole, so that many have a second linkage. */
export function* randomCovers(rows, cols, pairs, count) {
  const random = new Random(`${rows} ${cols}`);
  const blank = { rows, cols, tiles: new Uint8Array(rows * cols) };
  while (count > 0)
    for (const cover of refill(blank, [0, 0, rows, cols], pairs, random))
      if (pathsOf(cover).flat().length === rows * cols && count-- > 0)
        yield { cover, puzzle: { kind: 'numberlink', rows, cols, pairs: endsOf(cover) } };
}

export const searchFindsOther = (puzzle, lines) =>
  findSolutions(tautLinkageRules(puzzle, lines), new Budget(Infinity), { wanted: 1 }).found.length >
  0;

/** Whether a cover is its puzzle's only linkage, even with cells left empty. */
export const isUniqueBy = (oracle, puzzle, cover) =>
  oracle === 'brute force'
    ? bruteNumberlink(puzzle, { mustFill: false }).length === 1
    : !searchFindsOther(puzzle, linesOf(cover));
