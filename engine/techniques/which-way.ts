import { allCells, directionOf } from '../core/geometry';
import type { AnyPuzzle, Cell } from '../core/puzzle';
import { line } from '../search/literal';
import { mostLines } from './deduce';
import { Proof } from './proof';
import { outcomeOf, refute } from './refute';
import type { Answer } from './technique';

/**
 * Rules out each way on from `head` but the answer's, then follows the line while it has no choice.
 * It draws nothing else. `isSettled` is false if some way has no short refutation.
 */
export function whichWay<P extends AnyPuzzle>(proof: Proof<P>, answer: Answer, head: Cell) {
  const { position } = proof;
  const { grid } = position;
  for (const edge of position.openAt(head)) {
    const refutation =
      !answer.lines.has(edge) && refute(proof, line(edge), { unseen: allCells(grid) });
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
