import { edgesOfPath, range, type Direction } from '../core/geometry';
import type { AnyPuzzle, Cell, Edge, Marks } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { isLine, line, not, type EdgeId, type Literal } from '../search/grid';
import { Position, type Layout } from './position';
import { hintReason, told } from './reasons';

/** What a technique has seen. */
interface Evidence {
  /** The marks on the board that it rests on. With the clues and walls, they are all that it needs. */
  uses: Literal[];
  reason: Reason;
  /** Pairs of cells that the line must get between, for the reader to picture. */
  spans?: [Cell, Cell][];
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
  /** Its wording, by reason code. */
  sentences: object;
  /** Plain enough to be folded into the hint that led to it. */
  isRoutine?: true;
  /** Where it rests on more than the rules: whether it may be used on this board. */
  holds?(puzzle: P, answer: Answer): boolean;
  /** Looks round one cell. Only these finders run inside a supposition. */
  findAt?(position: Position<P>, cell: Cell): Finding | undefined;
  /** Takes the place of `findAt` inside a supposition, where one step may go further. */
  supposeAt?(position: Position<P>, cell: Cell): Finding | undefined;
  /** Looks over the whole board. */
  findAll?(position: Position<P>): Finding[];
  /** Looks round a cell whose marks or ways have just changed. */
  breachAt?(position: Position<P>, cell: Cell): Breach | undefined;
  /** Looks over the whole board, on which no `breachAt` finds anything. */
  breach?(position: Position<P>): Breach | undefined;
}

/** A solution that the search has found. The teacher may use it to choose, never to argue. */
export interface Answer {
  lines: Set<EdgeId>;
  /** Whether it is proved to be the only one. */
  isOnly: boolean;
}

/** All that the teacher needs from a kind. */
export interface Teaching<P extends AnyPuzzle> {
  layout(puzzle: P): Layout;
  /** Easiest first. */
  techniques: Technique<P>[];
  /** How many cells from a new mark a `findAt` or `breachAt` can be changed by it. */
  reach: number;
}

/** What `inspect` sees with some further marks on the board, which are then taken back. */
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

/** `move` is the way that the mark leads from the head of the player's path, if it is told so. */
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

/** What closes each way out of some cells, other than those to a cell in `spared`. */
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

/** The last technique of every kind. It has no finder, as it runs all the others. */
export const supposing = <P extends AnyPuzzle>(example: Lesson<P>['example']): Technique<P> => ({
  code: 'supposition',
  name: 'Suppose and see',
  lesson:
    'When no pattern helps, pick one move and follow what it forces, a few steps at most. If that breaks a rule, the opposite must be true.',
  example,
  sentences: hintReason.sentences,
});
