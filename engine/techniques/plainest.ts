import { allCells } from '../core/geometry';
import type { AnyPuzzle } from '../core/puzzle';
import type { Literal } from '../search/grid';
import type { Inference, Proof, Refutation } from './proof';
import { LONGEST_CHAIN, refute } from './refute';
import { withMarksOn } from './technique';

/** Weights for what it takes to see a refutation. A rule that is broken at one cell costs nothing. */
const COST = { supposing: 4, step: 2, rank: 1, litCell: 0.25, number: 0.5, drawing: 2 };
/** Beyond this size, an area is seen as one shape. */
const MOST_CELLS_COUNTED = 8;
/** The longest chain that is worth trying to shorten. */
const LONGEST_DRAFT = 20;

const wholeBoardTests = <P extends AnyPuzzle>({ techniques }: Proof<P>) =>
  techniques.filter(({ breach }) => breach);

const isLocal = <P extends AnyPuzzle>(proof: Proof<P>, { technique }: Refutation) =>
  !!proof.techniques[proof.rankOf(technique)]!.breachAt;

function costOf<P extends AnyPuzzle>(proof: Proof<P>, refutation: Refutation): number {
  const { chain, technique, breach } = refutation;
  const rank = wholeBoardTests(proof).findIndex(({ code }) => code === technique);
  return (
    (chain.length > 0 ? COST.supposing : 0) +
    ([...chain, breach].flatMap((each) => each.parts ?? each).length - 1) * COST.step +
    Math.max(0, rank) * COST.rank +
    Math.min(breach.reason.cells.length, MOST_CELLS_COUNTED) * COST.litCell +
    (breach.named?.length ?? 0) * COST.number +
    ((breach.spans ?? breach.routes)?.length ?? (breach.area ? 1 : 0)) * COST.drawing
  );
}

/** The refutation that these consequences make, if a whole-board test fails after them. */
function failingAfter<P extends AnyPuzzle>(
  proof: Proof<P>,
  tried: Literal,
  chain: Inference[],
): Refutation | undefined {
  return withMarksOn(proof.position, [tried, ...chain.flatMap(({ marks }) => marks)], () => {
    for (const { code, breach } of wholeBoardTests(proof)) {
      const found = breach!(proof.position);
      if (found) return { tried, chain, technique: code, breach: found };
    }
    return undefined;
  });
}

/**
 * A whole-board test cites every mark round an area, though few of them may matter. This drops each
 * consequence without which such a test still fails.
 */
function shorten<P extends AnyPuzzle>(proof: Proof<P>, draft: Refutation): Refutation {
  let best = draft;
  for (const step of draft.chain.toReversed()) {
    if (best.chain.some(({ behind }) => behind.includes(step))) continue;
    const rest = best.chain.filter((each) => each !== step);
    const shorter = failingAfter(proof, draft.tried, rest);
    // The whole-board tests assume that no rule is broken at a cell, as it is by such a last step.
    if (!shorter && best === draft && isLocal(proof, draft)) break;
    best = shorter ?? best;
  }
  return best;
}

/**
 * The refutation that is easiest to see. The shortest may rest on a large part of the board, so the
 * search is run again without each whole-board test that it ends on.
 */
export function plainestRefutation<P extends AnyPuzzle>(
  proof: Proof<P>,
  tried: Literal,
): Refutation | undefined {
  const startCells = allCells(proof.position.grid);
  const without: string[] = [];
  let best: { refutation: Refutation; cost: number } | undefined;
  for (let longest = LONGEST_DRAFT; ;) {
    const found = refute(proof, tried, { longest, startCells, without });
    if (!found) break;
    for (const refutation of [found, shorten(proof, found)]) {
      const cost = costOf(proof, refutation);
      if (refutation.chain.length <= LONGEST_CHAIN && cost < (best?.cost ?? Infinity))
        best = { refutation, cost };
    }
    if (isLocal(proof, found)) break;
    without.push(found.technique);
    if (best)
      longest = Math.min(LONGEST_CHAIN, Math.floor((best.cost - COST.supposing) / COST.step));
    longest = Math.max(0, longest);
  }
  return best?.refutation;
}
