import type { Cell, Edge } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { capitalise } from '../../../core/words';
import { cross, edgeOf, isLine, line, NO_CELL, SIDES, type Literal } from '../../../search/grid';
import type { Breach, Finding } from '../../../techniques/technique';
import type { Links } from './paths';

/** An obvious reason why a line cannot take an open side of a cell. */
export interface Obstacle {
  /** Such as "a U-turn". */
  noun: string;
  /** A sentence that says what its dashes stand for, without its full stop. */
  legend?: string;
  closes(position: Links, cell: Cell, side: number): boolean;
  why(position: Links, cell: Cell, side: number): Pick<Finding, 'uses' | 'spans'>;
}

type Words = { name: string; nouns: string[]; legend: string };
const either = (nouns: string[]) => nouns.join(', ').replace(/, (?=[^,]*$)/, ' or ');

const say = defineReasons({
  'only-way/on': ({ name, nouns, legend, count }: Words & { count: number }) =>
    count === 1
      ? `From ${name}, only one way avoids ${either(nouns)}${legend}.`
      : `From ${name}, move after move, only one way avoids ${either(nouns)}${legend}.`,
  'only-way/both': ({ name, nouns, legend }: Words) =>
    `${capitalise(name)} must use the only two sides that avoid ${either(nouns)}${legend}.`,
  'only-way/none': ({ name, nouns, legend }: Words) =>
    `force the line at ${name} into ${either(nouns)}${legend}`,
});

export const onlyWaySentences = say.sentences;

const nameOf = ({ clues }: Links, cell: Cell) =>
  clues[cell] ? `the lit ${clues[cell]}` : 'the lit cell';

/**
 * Counts a cell's ways out as a player does inside a supposition, ignoring the sides that
 * `obstacles` close without crossing them out first. If each cross were a step, a supposition would
 * soon reach its limit.
 */
export function countingWaysAvoiding(obstacles: Obstacle[]) {
  function obstacleOn(position: Links, cell: Cell, side: number): Obstacle | undefined {
    for (const obstacle of obstacles) if (obstacle.closes(position, cell, side)) return obstacle;
    return undefined;
  }

  /** How many more ways out a cell has than it needs. Counting stops at 1. */
  function spareAt(position: Links, cell: Cell): number {
    const lacking = position.lacks(cell);
    let ways = 0;
    for (let side = 0; side < SIDES && ways <= lacking; side++)
      if (position.isOpen(position.grid.edge(cell, side)) && !obstacleOn(position, cell, side))
        ways++;
    return lacking === 0 ? 1 : ways - lacking;
  }

  function classifySides(position: Links, cell: Cell) {
    const marks: Literal[] = [];
    const uses = position.marksAround(cell);
    const spans: Edge[] = [];
    const met: Obstacle[] = [];
    for (let side = 0; side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (!position.isOpen(edge)) continue;
      const obstacle = obstacleOn(position, cell, side);
      marks.push(obstacle ? cross(edge) : line(edge));
      if (!obstacle) continue;
      const why = obstacle.why(position, cell, side);
      met.push(obstacle);
      uses.push(...why.uses);
      spans.push(...(why.spans ?? []));
    }
    return { marks, uses, spans, met };
  }

  const nounsOf = (met: Obstacle[]) =>
    obstacles.filter((obstacle) => met.includes(obstacle)).map(({ noun }) => noun);

  const legendOf = (met: Obstacle[]) =>
    [...new Set(met)].map(({ legend }) => (legend ? `. ${legend}` : '')).join('');

  function supposeAt(position: Links, start: Cell): Finding | undefined {
    if (spareAt(position, start) !== 0) return undefined;
    const isThrough = position.lacks(start) === 2;
    const count = position.marks.length;
    const run: ReturnType<typeof classifySides>[] = [];
    for (let cell = start; cell !== NO_CELL;) {
      const move = classifySides(position, cell);
      run.push(move);
      for (const mark of move.marks) position.mark(mark);
      cell = position.across(edgeOf(move.marks.find(isLine)!), cell);
      if (isThrough || position.lacks(cell) !== 1 || spareAt(position, cell) !== 0) cell = NO_CELL;
    }
    position.keepMarks(count);
    const met = run.flatMap((move) => move.met);
    const nouns = nounsOf(met);
    if (nouns.length === 0) return undefined;
    const marks = run.flatMap((move) => move.marks);
    const spans = run.flatMap((move) => move.spans);
    const words = { name: nameOf(position, start), nouns, legend: legendOf(met), cells: [start] };
    return {
      marks,
      uses: run.flatMap(({ uses }) => uses).filter((mark) => !marks.includes(mark)),
      reason: isThrough
        ? say('only-way/both', words)
        : say('only-way/on', { ...words, count: run.length }),
      ...(spans.length > 0 && { spans }),
    };
  }

  function breachAt(position: Links, cell: Cell): Breach | undefined {
    if (spareAt(position, cell) >= 0) return undefined;
    const { uses, spans, met } = classifySides(position, cell);
    if (met.length === 0) return undefined;
    const words = {
      name: nameOf(position, cell),
      nouns: nounsOf(met),
      legend: legendOf(met),
      cells: [cell],
    };
    return { uses, reason: say('only-way/none', words), ...(spans.length > 0 && { spans }) };
  }

  return { supposeAt, breachAt };
}
