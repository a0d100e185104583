import { directionOf, distance, neighbours, type Direction } from '../core/geometry';
import type { AnyPuzzle, Cell } from '../core/puzzle';
import { defineReasons } from '../core/reason';
import { capitalise } from '../core/words';
import { edgeOf, line, SIDES, type EdgeId } from '../search/grid';
import { Position } from './position';
import { ruleOut, type Breach, type Finding } from './technique';

const say = defineReasons({
  'ways-out/both': ({ name }: { name: string }) =>
    `${capitalise(name)} has only two open sides, so the line goes in by one and out by the other.`,
  'ways-out/end': ({ name, move }: { name: string; move: Direction }) =>
    `${capitalise(name)} has only one open side, so its line goes ${move}.`,
  'ways-out/on': ({ name, move }: { name: string; move: Direction }) =>
    `From ${name} the line has only one way on: ${move}.`,
  'ways-out/run': ({ name, count }: { name: string; count: number }) =>
    `From ${name} the line has only one way on, for ${count} moves.`,
  'stranded/one-way': ({ name }: { name: string }) =>
    `leave ${name} with one way in and no way out`,
  'stranded/no-way': ({ name }: { name: string }) => `leave ${name} with no way in`,
  'stranded/stuck': ({ name }: { name: string }) => `leave the line at ${name} with no way on`,
  'branch/fork': ({ name }: { name: string }) => `make a fork at ${name}`,
  'past-end': ({ name }: { name: string }) =>
    `give ${name} two lines, though it must be one end of a path`,
  wall: 'go through a wall',
});

/** What a kind calls a cell by its clue, such as "the 4". */
type NameClue<P> = (puzzle: P, clue: number) => string;

function nameOf<P extends AnyPuzzle>(
  { puzzle, clues }: Position<P>,
  cell: Cell,
  nameClue: NameClue<P>,
) {
  if (clues[cell]) return nameClue(puzzle, clues[cell]);
  return neighbours(puzzle, cell).length === 2 ? 'the lit corner' : 'the lit cell';
}

/** A cell that uses every side it has left. The caller knows that it must. */
export function useEveryWay<P extends AnyPuzzle>(
  position: Position<P>,
  cell: Cell,
  nameClue: NameClue<P>,
): Finding {
  const ways = position.openAt(cell);
  const details = { name: nameOf(position, cell, nameClue), cells: [cell] };
  const move = directionOf([cell, position.across(ways[0]!, cell)]);
  const reason =
    ways.length === 2
      ? say('ways-out/both', details)
      : say(position.degree[cell] === 0 ? 'ways-out/end' : 'ways-out/on', { ...details, move });
  return { marks: ways.map(line), uses: position.marksAround(cell), reason };
}

/** The first technique of every kind: counting a cell's lines and its open sides. */
export function countingWays<P extends AnyPuzzle>(nameClue: NameClue<P>) {
  function findAt(position: Position<P>, cell: Cell): Finding | undefined {
    const lacking = position.lacks(cell);
    return lacking > 0 && position.countOpenAt(cell) === lacking
      ? useEveryWay(position, cell, nameClue)
      : undefined;
  }

  /**
   * Inside a supposition, a run of forced moves from a loose end to the next clue counts as one
   * step, since a player sees it at once.
   */
  function supposeAt(position: Position<P>, start: Cell): Finding | undefined {
    const first = findAt(position, start);
    if (!first || position.degree[start] !== 1) return first;
    const count = position.marks.length;
    const run: Finding[] = [];
    for (let [cell, move]: [Cell, Finding | undefined] = [start, first]; move;) {
      run.push(move);
      position.mark(move.marks[0]!);
      cell = position.across(edgeOf(move.marks[0]!), cell);
      move = position.clues[cell] ? undefined : findAt(position, cell);
    }
    position.keepMarks(count);
    if (run.length === 1) return first;
    const marks = run.flatMap((move) => move.marks);
    const uses = run.flatMap((move) => move.uses).filter((mark) => !marks.includes(mark));
    const name = nameOf(position, start, nameClue);
    return {
      marks,
      uses,
      reason: say('ways-out/run', { name, count: run.length, cells: [start] }),
    };
  }

  function breachAt(position: Position<P>, cell: Cell): Breach | undefined {
    const [degree, most] = [position.degree[cell]!, position.layout.most[cell]!];
    const details = () => ({ name: nameOf(position, cell, nameClue), cells: [cell] });
    for (let side = 0; degree > 0 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (position.hasLine(edge) && position.isWall(edge))
        return { uses: [line(edge)], reason: say('wall', { cells: position.grid.cellsOf(edge) }) };
    }
    if (degree > most)
      return {
        uses: position.linesAt(cell),
        reason: say(most === 1 ? 'past-end' : 'branch/fork', details()),
      };
    const lacking = position.lacks(cell);
    if (lacking === 0 || position.countOpenAt(cell) >= lacking) return undefined;
    const key =
      degree > 0
        ? 'stranded/stuck'
        : position.countOpenAt(cell) > 0
          ? 'stranded/one-way'
          : 'stranded/no-way';
    return { uses: position.marksAround(cell), reason: say(key, details()) };
  }

  return {
    code: 'ways-out',
    isRoutine: true as const,
    sentences: say.sentences,
    findAt,
    supposeAt,
    breachAt,
  };
}

const sayLoop = defineReasons({ loop: 'close a loop' });

/** The cells of the closed loop that a cell lies on, and its lines. */
export function loopAt<P extends AnyPuzzle>(position: Position<P>, cell: Cell) {
  if (position.degree[cell] !== 2) return undefined;
  const cells = position.follow(cell);
  return position.degree[cells.at(-1)!] === 2
    ? { cells, lines: position.linesAlong([...cells, cell]) }
    : undefined;
}

/** The open edge between a loose end and the other end of its own strand. */
export function closingEdge<P extends AnyPuzzle>(
  position: Position<P>,
  cell: Cell,
): EdgeId | undefined {
  if (position.degree[cell] !== 1) return undefined;
  const end = position.follow(cell).at(-1)!;
  if (distance(position.grid, cell, end) !== 1) return undefined;
  const edge = position.grid.idOf([cell, end]);
  return position.isOpen(edge) ? edge : undefined;
}

/** For the kinds whose lines never close on themselves. */
export function avoidingLoops<P extends AnyPuzzle>() {
  function breachAt(position: Position<P>, cell: Cell): Breach | undefined {
    const loop = loopAt(position, cell);
    return loop && { uses: loop.lines, reason: sayLoop('loop', { cells: loop.cells }) };
  }

  function findAt(position: Position<P>, cell: Cell) {
    const edge = closingEdge(position, cell);
    return edge === undefined
      ? undefined
      : ruleOut(position, line(edge), () => breachAt(position, cell));
  }

  return { code: 'loop', name: 'No loop', sentences: sayLoop.sentences, findAt, breachAt };
}
