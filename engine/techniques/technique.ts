import { edgesOfPath, range, type Direction } from '../core/geometry';
import type { AnyPuzzle, Cell, Edge, Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { isLine, line, not, type EdgeId, type Literal } from '../search/grid';
import type { Illustration } from './illustration';
import { Position, type Layout } from './position';
import { hintReason, told } from './reasons';

/** What a technique's conclusion depends on, and how to tell it. */
interface Evidence extends Illustration {
  /** The marks that it depends on. With the clues and walls, they are enough to prove it. */
  uses: Literal[];
  reason: Reason;
  /** The same argument in smaller steps, to tell in its place inside a supposition. */
  parts?: Finding[];
}

/** New marks, all on open edges, and why they follow. */
export interface Finding extends Evidence {
  marks: Literal[];
  /** The mark that was tried and failed, where that is the argument. */
  tried?: Literal;
}

/** A rule that the marks have broken. Its message follows "would", as in "close a loop". */
export type Breach = Evidence;

/** A technique as a player learns it. */
export interface Lesson<P> {
  code: string;
  name: string;
  /** Two or three sentences. */
  lesson: string;
  /** A position in which the teacher's next hint is by this technique. */
  example: { puzzle: P; marks: Marks };
}

export interface Technique<P extends AnyPuzzle> extends Lesson<P> {
  /** Positions like `example`, for a technique that no generator can be asked for. */
  exercises?: Lesson<P>['example'][];
  /** Its wording, by reason code. */
  sentences: object;
  /** Simple enough to be added to the end of the hint that led to it. */
  isRoutine?: true;
  /** For a technique that assumes more than the rules: whether it may be used on this board. */
  holds?(puzzle: P, answer: Answer): boolean;
  /** Finds marks near one cell. Unlike `findAll`, it also runs inside a supposition. */
  findAt?(position: Position<P>, cell: Cell): Finding | undefined;
  /** Takes the place of `findAt` inside a supposition, where one step may go further. */
  supposeAt?(position: Position<P>, cell: Cell): Finding | undefined;
  /** Finds marks by examining the whole board. */
  findAll?(position: Position<P>): Finding[];
  /** Finds a broken rule near a cell whose marks or open sides have just changed. */
  breachAt?(position: Position<P>, cell: Cell): Breach | undefined;
  /**
   * Finds a broken rule by examining the whole board. It may assume that no `breachAt` finds
   * anything.
   */
  breach?(position: Position<P>): Breach | undefined;
}

/**
 * A solution that the search has found. The teacher uses it to choose what to try, but never as a
 * premise.
 */
export interface Answer {
  lines: Set<EdgeId>;
  /** Whether it is proved to be the only one. */
  isOnly: boolean;
  /** It is not proved to be the only one, but no other is known. A hint that relies on that says so. */
  isPresumed?: boolean;
}

/** All that the teacher needs from a kind. */
export interface Teaching<P extends AnyPuzzle> {
  layout(puzzle: P): Layout;
  /** Easiest first. */
  techniques: Technique<P>[];
  /** How many cells from a new mark a `findAt` or `breachAt` can be changed by it. */
  reach: number;
}

/** Calls `inspect` with some further marks on the board, and then takes them back. */
export function withMarksOn<P extends AnyPuzzle, Seen>(
  position: Position<P>,
  marks: Literal[],
  inspect: () => Seen,
): Seen {
  const count = position.marks.length;
  for (const mark of marks) position.mark(mark);
  const seen = inspect();
  position.keepMarks(count);
  return seen;
}

/** Tries a mark, and finds the opposite one if that breaks a rule. */
export function ruleOut<P extends AnyPuzzle>(
  position: Position<P>,
  tried: Literal,
  inspect: () => Breach | undefined,
): Finding | undefined {
  const breach = withMarksOn(position, [tried], inspect);
  return breach && findingAgainst(tried, breach);
}

/**
 * The finding that a mark's opposite holds, because the mark causes a breach. With `move`, the
 * sentence describes the mark as a move from the head of the player's path.
 */
export const findingAgainst = (tried: Literal, breach: Breach, move?: Direction): Finding => ({
  ...breach,
  marks: [not(tried)],
  tried,
  uses: breach.uses.filter((mark) => mark !== tried),
  reason: told(breach, move ? 'move' : isLine(tried) ? 'line' : 'cross', move),
});

/** Tries a line on each open edge where it would fill a cell, and so close other ways. */
export function ruleOutLines<P extends AnyPuzzle>(
  position: Position<P>,
  breach: (position: Position<P>) => Breach | undefined,
): Finding[] {
  const fills = (cell: Cell) => position.degree[cell] === position.layout.most[cell]! - 1;
  return openEdges(position)
    .filter((edge) => position.grid.cellsOf(edge).some(fills))
    .flatMap((edge) => ruleOut(position, line(edge), () => breach(position)) ?? []);
}

/** Tries a line on each of a cell's open sides, and gives the first that `breachAt` rules out. */
export function ruleOutAt<P extends AnyPuzzle>(
  position: Position<P>,
  cell: Cell,
  breachAt: (position: Position<P>, cell: Cell) => Breach | undefined,
): Finding | undefined {
  for (const edge of position.openAt(cell)) {
    const finding = ruleOut(position, line(edge), () => breachAt(position, cell));
    if (finding) return finding;
  }
  return undefined;
}

export const openEdges = <P extends AnyPuzzle>(position: Position<P>): EdgeId[] =>
  range(position.grid.edgeCount).filter((edge) => position.isOpen(edge));

/** The marks that close each way out of some cells, other than the ways to a cell in `spared`. */
export function marksEnclosing<P extends AnyPuzzle>(
  position: Position<P>,
  cells: Cell[],
  spared: Cell[] = [],
): Literal[] {
  const inside = new Set([...cells, ...spared]);
  return cells.flatMap((cell) =>
    position
      .edgesAt(cell)
      .filter(
        (edge) =>
          !position.isWall(edge) &&
          position.isClosed(edge) &&
          !inside.has(position.across(edge, cell)),
      )
      .flatMap((edge) => position.whyClosed(edge)),
  );
}

/** An example's marks: lines along each path, and crosses. */
export const drawn = (paths: Cell[][], crosses: Edge[] = []): Marks => ({
  lines: paths.flatMap(edgesOfPath),
  crosses,
});

/**
 * The last technique of every kind. It has no finder of its own, because a supposition runs all the
 * others.
 */
export const supposing = <P extends AnyPuzzle>(example: Lesson<P>['example']): Technique<P> => ({
  code: 'supposition',
  name: 'Suppose and see',
  lesson:
    'When no pattern helps, pick one move and follow what it forces, a few steps at most. If that breaks a rule, the opposite must be true.',
  example,
  sentences: hintReason.sentences,
});
