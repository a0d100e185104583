import { Random } from '../../engine/core/random';
import { canonicalLinkageRules } from '../../engine/kinds/numberlink/canonical';
import { refill } from '../../engine/kinds/numberlink/generator/refill';
import { linesOf, pathsOf } from '../../engine/kinds/numberlink/linkage';
import { Budget, findSolutions } from '../../engine/search/search';
import { bruteNumberlink } from './brute-force';

export const endsOf = (known) => pathsOf(known).map((path) => [path[0], path.at(-1)]);

/** Linkages that fill the board with no loop, drawn whole, so that many have a second linkage. */
export function* randomLinkages(rows, cols, pairs, count) {
  const random = new Random(`${rows} ${cols}`);
  const blank = { rows, cols, tiles: new Uint8Array(rows * cols) };
  while (count > 0)
    for (const known of refill(blank, [0, 0, rows, cols], pairs, random))
      if (pathsOf(known).flat().length === rows * cols && count-- > 0)
        yield { known, puzzle: { kind: 'numberlink', rows, cols, pairs: endsOf(known) } };
}

export const searchFindsOther = (puzzle, lines) =>
  findSolutions(canonicalLinkageRules(puzzle, lines), new Budget(Infinity), { wanted: 1 }).found
    .length > 0;

/** Whether a known linkage is its puzzle's only linkage, even with cells left empty. */
export const isUniqueBy = (oracle, puzzle, known) =>
  oracle === 'brute force'
    ? bruteNumberlink(puzzle, { mustFill: false }).length === 1
    : !searchFindsOther(puzzle, linesOf(known));
