import { directionOf, distance } from '../core/geometry';
import type { AnyPuzzle, Cell } from '../core/puzzle';
import { cross, edgeOf, Grid, isLine, line, not, type Literal } from '../search/grid';
import { plainestRefutation } from './plainest';
import { Position } from './position';
import { Proof, type Inference, type Refutation } from './proof';
import { LONGEST_CHAIN, outcomeOf, refuteIfAny } from './refute';
import { openEdges, withMarksOn, type Answer, type Finding, type Technique } from './technique';

/** Weights for choosing between deductions. A cell of distance from the player costs 1. */
const COST = { rank: 100, step: 2 };
/** How many times suppositions may cross edges out, without a line, before the teacher gives up. */
const SUPPOSING_ROUNDS = 4;
/**
 * Once a supposition leads to a line, this many further edges are tried in search of a shorter one.
 */
const EXTRA_TRIES = 40;
/** On a vast board, suppositions stay among this many edges nearest to the player. */
const MOST_SUPPOSED = 800;
const MOST_FOLDED_LINES = 20;

const draws = ({ marks }: Finding) => marks.some(isLine);
const countLines = (findings: Finding[]) =>
  findings.flatMap(({ marks }) => marks.filter(isLine)).length;

function gapTo(grid: Grid, focus: Cell | undefined, marks: Literal[]): number {
  if (focus === undefined) return 0;
  return Math.min(
    ...marks
      .flatMap((mark) => grid.cellsOf(edgeOf(mark)))
      .map((cell) => distance(grid, cell, focus)),
  );
}

/** No hint draws more lines than this: a quarter of the answer, and few enough to take in. */
const mostLines = (answer: Answer) =>
  Math.max(2, Math.min(MOST_FOLDED_LINES, Math.floor(answer.lines.size / 4)));

/**
 * The easiest reasoning that draws a line, nearest to `focus`, and the routine moves that follow.
 * It proves each cross that it needs, so it also works for a player who draws no crosses.
 */
export function deduce<P extends AnyPuzzle>(
  proof: Proof<P>,
  answer: Answer,
  focus?: Cell,
): { argument: Inference[]; routine: Inference[] } | undefined {
  let isFound = addLine(proof, proof.techniques, focus);
  for (
    let round = 0;
    !isFound && round < SUPPOSING_ROUNDS && suppose(proof, answer, focus);
    round++
  )
    isFound = draws(proof.inferences.at(-1)!) || addLine(proof, proof.techniques, focus);
  if (!isFound) return undefined;
  dropUnneeded(proof, 0);
  const length = proof.length;
  foldInRoutine(proof, mostLines(answer));
  return { argument: proof.inferences.slice(0, length), routine: proof.inferences.slice(length) };
}

/** Leaves, from `start` on, only the last inference and those that it rests on. */
function dropUnneeded<P extends AnyPuzzle>(proof: Proof<P>, start: number) {
  const last = proof.inferences.at(-1)!;
  proof.keep(start);
  for (const each of [...last.behind, last])
    if (each.index >= start) proof.add(each.technique, each);
}

/** Crosses edges out by the easiest techniques until one draws a line. Returns whether one did. */
function addLine<P extends AnyPuzzle>(
  proof: Proof<P>,
  techniques: Technique<P>[],
  focus: Cell | undefined,
): boolean {
  const { position } = proof;
  const costOf = ({ marks, uses }: Finding, rank: number) => {
    const behind = proof.behind(uses);
    const hardest = Math.max(rank, ...behind.map(({ technique }) => proof.rankOf(technique)));
    return hardest * COST.rank + behind.length * COST.step + gapTo(position.grid, focus, marks);
  };
  for (let rank = 0; rank < techniques.length;) {
    const technique = techniques[rank]!;
    const before = proof.length;
    let best: { finding: Finding; cost: number } | undefined;
    for (const finding of findingsOf(position, technique)) {
      if (!draws(finding)) proof.add(technique.code, finding);
      else if (costOf(finding, rank) < (best?.cost ?? Infinity))
        best = { finding, cost: costOf(finding, rank) };
    }
    if (best) return !!proof.add(technique.code, best.finding);
    rank = proof.length > before ? 0 : rank + 1;
  }
  return false;
}

/**
 * Yields findings one at a time, so that the caller can put each on the board before the next is
 * sought.
 */
export function* findingsOf<P extends AnyPuzzle>(
  position: Position<P>,
  { findAt, findAll }: Technique<P>,
) {
  for (let cell = 0; findAt && cell < position.grid.cellCount; cell++) {
    const finding = findAt(position, cell);
    if (finding) yield finding;
  }
  for (const finding of findAll?.(position) ?? [])
    if (finding.marks.every((mark) => position.isOpen(edgeOf(mark)))) yield finding;
}

/** Adds the shortest supposition that leads to a line or, failing one, all that cross an edge out. */
function suppose<P extends AnyPuzzle>(
  proof: Proof<P>,
  answer: Answer,
  focus: Cell | undefined,
): boolean {
  const { position } = proof;
  const { grid } = position;
  // Only a mark that the answer lacks can be refuted.
  const suspects = openEdges(position)
    .map((edge) => (answer.lines.has(edge) ? cross(edge) : line(edge)))
    .map((mark) => ({ mark, gap: gapTo(grid, focus, [mark]) }))
    .sort((a, b) => a.gap - b.gap)
    .slice(0, MOST_SUPPOSED);
  const fruitless: Refutation[] = [];
  let best: Refutation | undefined;
  let triesLeft = EXTRA_TRIES;
  for (const { mark } of suspects) {
    if (best && (best.chain.length <= 1 || triesLeft-- === 0)) break;
    const refutation = refuteIfAny(proof, mark, best ? best.chain.length - 1 : LONGEST_CHAIN);
    if (refutation && leadsToLine(proof, not(mark))) best = refutation;
    else if (refutation) fruitless.push(refutation);
  }
  for (const each of best ? [best] : fruitless) proof.add(...outcomeOf(grid, each));
  return !!best || fruitless.length > 0;
}

function leadsToLine<P extends AnyPuzzle>(proof: Proof<P>, mark: Literal): boolean {
  const { position, techniques } = proof;
  const drawsAt = (cell: Cell) =>
    techniques.some(({ findAt }) => findAt?.(position, cell)?.marks.some(isLine));
  return (
    isLine(mark) ||
    withMarksOn(position, [mark], () => [...proof.disturbedBy([mark])].some(drawsAt))
  );
}

function foldInRoutine<P extends AnyPuzzle>(proof: Proof<P>, mostLines: number) {
  const routine = proof.techniques.filter(({ isRoutine }) => isRoutine);
  // If the last technique is easier than the routine ones, adding those would make the hint harder.
  if (proof.rankOf(proof.inferences.at(-1)!.technique) < proof.rankOf(routine[0]!.code)) return;
  for (;;) {
    const start = proof.length;
    const focus = proof.position.grid.secondCell[edgeOf(proof.inferences.at(-1)!.marks[0]!)];
    if (!addLine(proof, routine, focus) || countLines(proof.inferences) > mostLines)
      return proof.keep(start);
    dropUnneeded(proof, start);
  }
}

/**
 * Rules out each way on from `head` but the answer's, then follows the line while it has no choice.
 * It draws nothing else. `isSettled` is false if some way has no short refutation.
 */
export function whichWay<P extends AnyPuzzle>(proof: Proof<P>, answer: Answer, head: Cell) {
  const { position } = proof;
  const { grid } = position;
  for (const edge of position.openAt(head)) {
    const refutation = !answer.lines.has(edge) && plainestRefutation(proof, line(edge));
    if (refutation)
      proof.add(...outcomeOf(grid, refutation, directionOf([head, position.across(edge, head)])));
  }
  const argued = proof.length + 1;
  const [waysOut] = proof.techniques;
  for (
    let [cell, length] = [head, 0];
    position.countOpenAt(cell) === 1 && length < mostLines(answer);
    length++
  ) {
    const next = position.across(position.openAt(cell)[0]!, cell);
    proof.add(waysOut!.code, waysOut!.findAt!(position, cell)!);
    cell = next;
  }
  return {
    isSettled: proof.length >= argued,
    argument: proof.inferences.slice(0, argued),
    routine: proof.inferences.slice(argued),
  };
}
