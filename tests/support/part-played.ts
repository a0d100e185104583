import { hint } from '../../engine';
import { edgeKey, edgesOfPath, withoutEdges } from '../../engine/core/geometry';
import { edgesOfSolution } from '../../engine/doors/kinds';
import { edgesOf, shuffled } from './boards';
import { followHints } from './follow-hints';
import { checkHint } from './hint-checker/check-hint';

/** Some of an answer's lines and, for every other player, some crosses. */
export function partPlayed(below, puzzle, solution) {
  const answer = edgesOfSolution(puzzle, solution);
  const unused = withoutEdges(edgesOf(puzzle), [...answer, ...(puzzle.walls ?? [])]);
  const some = (edges) => shuffled(below, edges).slice(0, below(edges.length));
  return { lines: some(answer), crosses: below(2) ? some(unused) : [] };
}

/** The same marks with one more, which the answer does not have. */
export function withSlip(below, puzzle, solution, { lines, crosses }) {
  const answer = edgesOfSolution(puzzle, solution);
  const [edge] = shuffled(below, withoutEdges(edgesOf(puzzle), [...lines, ...crosses]));
  const isInAnswer = withoutEdges([edge], answer).length === 0;
  return isInAnswer ? { lines, crosses: [...crosses, edge] } : { lines: [...lines, edge], crosses };
}

/** Checks every hint on the way through a puzzle, and those for some part-played positions. Gives them all. */
export function checkTeaching(below, puzzle, solution, positions = 4) {
  const { hints } = followHints(puzzle, { drawsCrosses: below(2) === 0 });
  for (let count = 0; count < positions; count++) {
    const marks = partPlayed(below, puzzle, solution);
    hints.push({ ...hint(puzzle, marks), marks });
    // A Zip's path from the 1 is judged first, so a slip there needs marks in playing order.
    const played =
      puzzle.kind === 'zip'
        ? { ...marks, lines: edgesOfSolution(puzzle, solution).slice(0, marks.lines.length) }
        : marks;
    const slipped = withSlip(below, puzzle, solution, played);
    hints.push({ ...hint(puzzle, slipped), marks: slipped });
  }
  for (const each of hints) checkHint(puzzle, each.marks, each);
  return hints;
}

/** Gives the way to find which of some solutions agree with a set of marks. */
export function fittingAmong(solutions) {
  const answers = solutions.map((paths) => new Set(paths.flatMap(edgesOfPath).map(edgeKey)));
  return ({ lines, crosses }) =>
    answers.filter(
      (answer) =>
        lines.every((edge) => answer.has(edgeKey(edge))) &&
        !crosses.some((edge) => answer.has(edgeKey(edge))),
    );
}
