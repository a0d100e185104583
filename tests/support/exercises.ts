import { expect } from 'vitest';
import { judge } from '../../components/learn/judge';
import { generate, hint } from '../../engine';
import { hintsThrough } from '../../engine/api/hint';
import { hasEdge, joinMarks, neighbours, withoutEdges } from '../../engine/core/geometry';
import { choiceFor, standingOf } from '../../engine/doors/kinds';
import { heavyKindOf } from '../../engine/kinds/heavy';
import { cross, gridOf, line } from '../../engine/search/grid';
import { findingsOf } from '../../engine/techniques/deduce';
import { Position } from '../../engine/techniques/position';
import { marksFrom } from '../../engine/techniques/steps';
import { checkHint } from './hint-checker/check-hint';
import { along } from './logs';

/**
 * Checks that an exercise accepts each line that its technique's finder draws, and each that is
 * left as a cell's only way once the finder's crosses are made. Gives those lines.
 */
export function checkExercise(exercise) {
  const { puzzle, marks, answer, accepted } = exercise;
  const [grid, { teaching }] = [gridOf(puzzle), heavyKindOf(puzzle)];
  const position = new Position(puzzle, teaching.layout(puzzle));
  for (const edge of marks.lines) position.mark(line(grid.idOf(edge)));
  for (const edge of marks.crosses) position.mark(cross(grid.idOf(edge)));
  const own = teaching.techniques.find(({ code }) => code === exercise.hint.technique);
  const findings = [...findingsOf(position, own)].flatMap((finding) => finding.marks);
  const found = joinMarks(marksFrom(grid, findings), exercise.hint);
  const forced = found.crosses.flat().flatMap((cell) => {
    const ways = neighbours(puzzle, cell)
      .map((next) => [cell, next])
      .filter((edge) => position.isOpen(grid.idOf(edge)) && !hasEdge(found.crosses, edge));
    return ways.length === position.lacks(cell) ? ways : [];
  });
  const lines = [...found.lines, ...forced];
  for (const edge of lines) expect(judge(exercise, along(edge)), `${edge}`).toBe('solved');
  expect(withoutEdges(accepted.lines, answer)).toEqual([]);
  expect(withoutEdges(accepted.crosses, answer)).toEqual(accepted.crosses);
  return lines;
}

/** Follows a drill's hints to the end. Each must be true, and one must be by its technique. */
export function checkDrill(kind, technique, seed) {
  const { puzzle } = generate({ ...choiceFor(kind, technique), seed });
  const given = [
    ...hintsThrough(puzzle, (marks) => hint(puzzle, marks, { practising: technique })),
  ];
  for (const each of given) checkHint(puzzle, each.marks, each.hint);
  expect(
    given.map((each) => each.hint.technique),
    seed,
  ).toContain(technique);
  const last = given.at(-1);
  expect(standingOf(puzzle, joinMarks(last.marks, last.hint).lines).solved).toBe(true);
}
