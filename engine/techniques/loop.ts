import { distance } from '../core/geometry';
import type { AnyPuzzle, Cell } from '../core/puzzle';
import { defineReasons } from '../core/reason';
import type { EdgeId } from '../search/grid';
import { line } from '../search/literal';
import { Position } from './position';
import { ruleOut, type Breach } from './technique';

const say = defineReasons({ loop: 'close a loop' });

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
    return loop && { uses: loop.lines, reason: say('loop', { cells: loop.cells }) };
  }

  function findAt(position: Position<P>, cell: Cell) {
    const edge = closingEdge(position, cell);
    return edge === undefined
      ? undefined
      : ruleOut(position, line(edge), () => breachAt(position, cell));
  }

  return { code: 'loop', name: 'No loop', sentences: say.sentences, findAt, breachAt };
}
