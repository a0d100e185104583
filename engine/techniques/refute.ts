import type { Direction } from '../core/geometry';
import type { AnyPuzzle, Cell } from '../core/puzzle';
import { edgeOf, Grid, isLine, not, type Literal } from '../search/grid';
import { Proof, type Refutation } from './proof';
import { hintReason } from './reasons';
import { findingAgainst, type Breach, type Finding } from './technique';

/** With its opening and its contradiction, a supposition is then at most eight steps. */
export const LONGEST_CHAIN = 6;

export interface Effort {
  longest?: number;
  /**
   * Cells to examine from the start, because a technique may apply there even without the tried
   * mark.
   */
  startCells?: Cell[];
  /**
   * Runs the slow whole-board tests only once, at the end. The refutation may then not be the
   * shortest.
   */
  checksBoardOnce?: boolean;
  /** The codes of techniques whose whole-board tests are left out. */
  without?: string[];
}

/**
 * The shortest argument found that a mark cannot be made. Consequences are drawn in rounds,
 * starting with those that depend on the fewest others.
 */
export function refute<P extends AnyPuzzle>(
  proof: Proof<P>,
  tried: Literal,
  { longest = LONGEST_CHAIN, startCells = [], checksBoardOnce = false, without = [] }: Effort = {},
): Refutation | undefined {
  const { position, techniques } = proof;
  const start = proof.length;
  const chainBehind = (marks: Literal[]) =>
    proof.behind(marks).filter(({ index }) => index > start);
  let best: Refutation | undefined;
  let waiting = new Set<Cell>();

  function consider(technique: string, breach: Breach) {
    const chain = chainBehind(breach.uses);
    if (chain.length < (best?.chain.length ?? (checksBoardOnce ? Infinity : longest + 1)))
      best = { tried, chain, technique, breach };
  }

  /**
   * Adds a finding and checks the local rules. One that breaks a rule is recorded and taken back,
   * because the finders assume a position that breaks none.
   */
  function draw(technique: string, finding: Finding): boolean {
    proof.add(technique, finding);
    const disturbed = proof.disturbedBy(finding.marks);
    let isLawful = true;
    for (const { code, breachAt } of techniques) {
      if (!breachAt) continue;
      for (const cell of disturbed) {
        const breach = breachAt(position, cell);
        if (!breach) continue;
        consider(code, breach);
        isLawful = false;
      }
      // Stop at the simplest rule that is broken. The later ones assume that it holds.
      if (!isLawful) break;
    }
    if (isLawful) for (const cell of disturbed) waiting.add(cell);
    else proof.keep(proof.length - 1);
    return isLawful;
  }

  function checkWholeBoard() {
    for (const { code, breach } of techniques) {
      const found = !without.includes(code) && breach?.(position);
      if (found) consider(code, found);
    }
  }

  function drawRound(length: number) {
    const cells = waiting;
    waiting = new Set();
    for (const { code, findAt, supposeAt = findAt } of techniques) {
      if (!supposeAt) continue;
      for (const cell of cells) {
        const finding = supposeAt(position, cell);
        if (!finding) continue;
        if (chainBehind(finding.uses).length >= length) waiting.add(cell);
        else draw(code, finding);
        if (best && best.chain.length <= length) return;
      }
    }
  }

  if (draw('supposition', { marks: [tried], uses: [], reason: hintReason('supposition/line') })) {
    if (!checksBoardOnce) checkWholeBoard();
    for (const cell of startCells) waiting.add(cell);
    for (
      let length = 1;
      length < Math.min(best?.chain.length ?? Infinity, longest + 1) && waiting.size > 0;
      length++
    ) {
      const before = proof.length;
      drawRound(length);
      if (!checksBoardOnce && proof.length > before && (best?.chain.length ?? Infinity) > length)
        checkWholeBoard();
    }
    if (checksBoardOnce && !best && proof.length > start + 1) checkWholeBoard();
  }
  proof.keep(start);
  return best;
}

/**
 * As `refute`, for a position where no technique finds anything. Most marks there cannot be
 * refuted, so a cheap pass goes first, and the shortest argument is sought only if that finds one.
 */
export const refuteIfAny = <P extends AnyPuzzle>(
  proof: Proof<P>,
  tried: Literal,
  longest: number,
) => refute(proof, tried, { longest, checksBoardOnce: true }) && refute(proof, tried, { longest });

/** The opposite of a refuted mark, as a finding. `move` is as for `findingAgainst`. */
export function outcomeOf(
  grid: Grid,
  refutation: Refutation,
  move?: Direction,
): [technique: string, finding: Finding & { refutation?: Refutation }] {
  const { tried, chain, technique, breach } = refutation;
  if (chain.length === 0 && !breach.parts) return [technique, findingAgainst(tried, breach, move)];
  const supposed = new Set([tried, ...chain.flatMap(({ marks }) => marks)]);
  const uses = [...chain, breach]
    .flatMap((each) => each.uses)
    .filter((mark) => !supposed.has(mark));
  const details = { length: chain.length + 1, cells: grid.cellsOf(edgeOf(tried)) };
  const reason = move
    ? hintReason('supposition/not-move', { ...details, move })
    : hintReason(isLine(tried) ? 'supposition/not-line' : 'supposition/not-cross', details);
  return [
    chain.length > 0 ? 'supposition' : technique,
    { marks: [not(tried)], uses, reason, tried, refutation },
  ];
}
