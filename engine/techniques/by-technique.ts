/**
 * What one chosen technique gives in a position, for its exercises and drills. Many techniques only
 * cross edges out. The lines that they give are those that a simple technique then draws from such
 * a cross.
 */

import type { AnyPuzzle } from '../core/puzzle';
import { cross, isLine, line, type Literal } from '../search/grid';
import { findingsOf } from './deduce';
import type { Inference, Proof } from './proof';
import { outcomeOf, refute, refuteIfAny, LONGEST_CHAIN } from './refute';
import { openEdges, type Answer, type Finding, type Technique } from './technique';

type Found = [technique: string, finding: Finding];

const draws = ([, { marks }]: Found) => marks.some(isLine);

const foundBy = <P extends AnyPuzzle>(proof: Proof<P>, technique: Technique<P>) =>
  [...findingsOf(proof.position, technique)].map((finding): Found => [technique.code, finding]);

/**
 * All that a technique finds in one step. A finder stops at the first mark of a cell, and leaves
 * some to other techniques, so each mark that the answer lacks is also tried against its rule.
 */
function everyFinding<P extends AnyPuzzle>(proof: Proof<P>, own: Technique<P>, answer: Answer) {
  const { position } = proof;
  const refuted = openEdges(position).flatMap((edge) => {
    const wrong = answer.lines.has(edge) ? cross(edge) : line(edge);
    const refutation =
      own.code === 'supposition'
        ? refuteIfAny(proof, wrong, LONGEST_CHAIN)
        : (own.breachAt ?? own.breach) && refute(proof, wrong, { longest: 0 });
    return refutation ? [outcomeOf(position.grid, refutation)] : [];
  });
  return [...foundBy(proof, own), ...refuted.filter(([code]) => code === own.code)];
}

/** Puts on the board those of some findings that only cross edges out. Returns whether any was new. */
function addCrosses<P extends AnyPuzzle>(proof: Proof<P>, found: Found[]): boolean {
  const before = proof.length;
  for (const each of found)
    if (!draws(each) && each[1].marks.every((mark) => !proof.position.marks.includes(mark)))
      proof.add(...each);
  return proof.length > before;
}

/** Makes every cross that some techniques find, and gives their findings that draw a line. */
function crossOut<P extends AnyPuzzle>(proof: Proof<P>, techniques: Technique<P>[]): Found[] {
  while (techniques.some((technique) => addCrosses(proof, foundBy(proof, technique))));
  return techniques.flatMap((technique) => foundBy(proof, technique)).filter(draws);
}

/** The findings that draw a line and are by `own`, or rest on a cross by it. It marks the crosses. */
function linesBy<P extends AnyPuzzle>(proof: Proof<P>, own: Technique<P>, answer: Answer): Found[] {
  const found = everyFinding(proof, own, answer);
  addCrosses(proof, found);
  const restsOnOwn = ([code, { uses }]: Found) =>
    code === own.code || proof.behind(uses).some(({ technique }) => technique === own.code);
  const helpers = [...helpersOf(proof, own), own];
  return [...found.filter(draws), ...crossOut(proof, helpers).filter(restsOnOwn)];
}

/** The techniques that a player who is learning this one may be expected to know. */
const helpersOf = <P extends AnyPuzzle>({ techniques }: Proof<P>, own: Technique<P>) =>
  techniques.filter(
    (each, rank) => each !== own && (each.isRoutine || rank < techniques.indexOf(own)),
  );

/** Every mark that a technique gives, anywhere on the board, even by being used several times over. */
export function marksBy<P extends AnyPuzzle>(
  proof: Proof<P>,
  own: Technique<P>,
  answer: Answer,
): Literal[] {
  const { position } = proof;
  const marks = linesBy(proof, own, answer).flatMap(([, finding]) => finding.marks);
  for (let before = -1; before < proof.length;) {
    before = proof.length;
    for (const finding of findingsOf(position, own)) proof.add(own.code, finding);
  }
  const made = proof.inferences.filter(({ technique }) => technique === own.code);
  return [...marks, ...made.flatMap((each) => each.marks)];
}

/** The shortest argument for a line that uses a technique where no easier one crosses the same edge out. */
export function argumentBy<P extends AnyPuzzle>(
  proof: Proof<P>,
  own: Technique<P>,
  answer: Answer,
): Inference[] | undefined {
  crossOut(proof, proof.techniques.slice(0, proof.techniques.indexOf(own)));
  const lengthOf = ([, { uses }]: Found) => proof.behind(uses).length;
  const [shortest] = linesBy(proof, own, answer).sort((a, b) => lengthOf(a) - lengthOf(b));
  return shortest && [...proof.behind(shortest[1].uses), proof.add(...shortest)];
}
