import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { capitalise } from '../../../core/words';
import {
  cross,
  edgeOf,
  isLine,
  line,
  NO_CELL,
  SIDES,
  type EdgeId,
  type Literal,
} from '../../../search/grid';
import { findingAgainst, type Breach, type Finding } from '../../../techniques/technique';
import type { Links } from './paths';

/** An obvious reason why a line cannot take an open side of a cell. */
export interface Obstacle {
  /** Such as "a U-turn". */
  noun: string;
  closes(position: Links, cell: Cell, side: number): boolean;
  /** An obstacle that takes a drawing to see also gives a `reason`, so that it can have a step of its own. */
  why(position: Links, cell: Cell, side: number): Pick<Breach, 'uses'> | Breach;
}

/** How a cell's open sides come out: the lines on some, and what closes each of the others. */
interface Move {
  cell: Cell;
  marks: Literal[];
  around: Literal[];
  closed: { edge: EdgeId; obstacle: Obstacle; why: ReturnType<Obstacle['why']> }[];
}

type Words = { name: string; nouns: string[] };
const either = (nouns: string[]) => nouns.join(', ').replace(/, (?=[^,]*$)/, ' or ');

const say = defineReasons({
  'only-way/on': ({ name, nouns, count }: Words & { count: number }) =>
    `From ${name}, ${count === 1 ? '' : 'move after move, '}only one open way ${nouns.length > 0 ? `avoids ${either(nouns)}` : 'remains'}.`,
  'only-way/both': ({ name, nouns }: Words) =>
    `${capitalise(name)} must use the only two sides that ${nouns.length > 0 ? `avoid ${either(nouns)}` : 'remain'}.`,
  'only-way/none': ({ name, nouns }: Words) =>
    `leave ${name} too few ways out${nouns.length > 0 ? ` that avoid ${either(nouns)}` : ''}`,
});

export const onlyWaySentences = say.sentences;

const nameOf = ({ clues }: Links, cell: Cell) =>
  clues[cell] ? `the lit ${clues[cell]}` : 'the lit cell';

const usesOf = ({ around, closed }: Move) => [...around, ...closed.flatMap(({ why }) => why.uses)];

/** A finding for each side whose obstacle takes a drawing to see, and the move once those are crossed out. */
function splitOffDrawn({ cell, marks, around, closed }: Move) {
  const drawn = closed.flatMap(({ edge, why }) =>
    'reason' in why ? findingAgainst(line(edge), why) : [],
  );
  const crosses = drawn.flatMap((each) => each.marks);
  const rest: Move = {
    cell,
    marks: marks.filter((mark) => !crosses.includes(mark)),
    around: [...around, ...crosses],
    closed: closed.filter(({ why }) => !('reason' in why)),
  };
  return { drawn, rest };
}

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

  function moveAt(position: Links, cell: Cell): Move {
    const move: Move = { cell, marks: [], around: position.marksAround(cell), closed: [] };
    for (let side = 0; side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (!position.isOpen(edge)) continue;
      const obstacle = obstacleOn(position, cell, side);
      move.marks.push(obstacle ? cross(edge) : line(edge));
      if (obstacle) move.closed.push({ edge, obstacle, why: obstacle.why(position, cell, side) });
    }
    return move;
  }

  const obstaclesIn = (moves: Move[]) =>
    obstacles.filter((each) =>
      moves.some(({ closed }) => closed.some(({ obstacle }) => obstacle === each)),
    );

  const wordsFor = (position: Links, moves: Move[]) => ({
    name: nameOf(position, moves[0]!.cell),
    nouns: obstaclesIn(moves).map(({ noun }) => noun),
    cells: [moves[0]!.cell],
  });

  function findingOf(position: Links, run: Move[]): Finding {
    const marks = run.flatMap((move) => move.marks);
    const words = wordsFor(position, run);
    return {
      marks,
      uses: run.flatMap(usesOf).filter((mark) => !marks.includes(mark)),
      reason:
        run[0]!.marks.filter(isLine).length === 2
          ? say('only-way/both', words)
          : say('only-way/on', { ...words, count: run.length }),
    };
  }

  /** The run again, with a step of its own for each obstacle that takes a drawing to see. */
  function partsOf(position: Links, run: Move[]): Finding[] {
    const parts: Finding[] = [];
    const plain: Move[] = [];
    for (const { drawn, rest } of run.map(splitOffDrawn)) {
      if (drawn.length > 0 && plain.length > 0) parts.push(findingOf(position, plain.splice(0)));
      parts.push(...drawn);
      plain.push(rest);
    }
    return [...parts, findingOf(position, plain)];
  }

  function supposeAt(position: Links, start: Cell): Finding | undefined {
    if (spareAt(position, start) !== 0) return undefined;
    const isThrough = position.lacks(start) === 2;
    const count = position.marks.length;
    const run: Move[] = [];
    for (let cell = start; cell !== NO_CELL;) {
      const move = moveAt(position, cell);
      run.push(move);
      for (const mark of move.marks) position.mark(mark);
      cell = position.across(edgeOf(move.marks.find(isLine)!), cell);
      if (isThrough || position.lacks(cell) !== 1 || spareAt(position, cell) !== 0) cell = NO_CELL;
    }
    position.keepMarks(count);
    if (run.every(({ closed }) => closed.length === 0)) return undefined;
    return { ...findingOf(position, run), parts: partsOf(position, run) };
  }

  function breachAt(position: Links, cell: Cell): Breach | undefined {
    if (spareAt(position, cell) >= 0) return undefined;
    const move = moveAt(position, cell);
    if (move.closed.length === 0) return undefined;
    const breachOf = (each: Move) => ({
      uses: usesOf(each),
      reason: say('only-way/none', wordsFor(position, [each])),
    });
    const { drawn, rest } = splitOffDrawn(move);
    return {
      ...breachOf(move),
      ...(drawn.length > 0 && { parts: [...drawn, { ...breachOf(rest), marks: [] }] }),
    };
  }

  return { supposeAt, breachAt };
}
