import { cellAt, cellTowards, isCell, tidyEdges, type Direction } from '../../core/geometry';
import type { Cell, Edge, Size } from '../../core/puzzle';
import { Refused, refuseIf } from '../../core/reason';
import { validateSize } from '../../core/validate';
import { isObject } from '../../formats/json';
import type { Json, Reader } from '../../formats/reader';
import { ZIP_SIZING, type ZipPuzzle } from './puzzle';
import { zipReason } from './reasons';

/** The game's own JSON, and that of the archives which record it. */
export const zipJson: Reader<ZipPuzzle>['json'] = {
  signatures: [
    ['orderedSequence'],
    ['ordered_sequence'],
    ['size', 'sequence'],
    ['grid_size', 'nodes'],
    ['n', 'numbers'],
  ],
  read: (json) => ('grid_size' in json || 'n' in json ? byRowAndColumn(json) : byCell(json)),
};

function byCell(json: Json): ZipPuzzle {
  const side = json.gridSize ?? json.size;
  if (typeof side !== 'number') throw new Refused(zipReason('malformed/json-size'));
  const size = { rows: side, cols: side };
  refuseIf(validateSize(ZIP_SIZING, size));
  const numbers = json.orderedSequence ?? json.ordered_sequence ?? json.sequence;
  if (!Array.isArray(numbers)) throw new Refused(zipReason('malformed/json-numbers'));
  const walls = wallEntries(json.walls ?? []).map((entry, index) => wallOf(size, entry, index));
  return { kind: 'zip', ...size, numbers: numbers as Cell[], walls: tidyEdges(walls) };
}

/** Walls come as a list of cells and directions, in objects or pairs, or as the directions of each cell. */
function wallEntries(walls: unknown): unknown[] {
  if (Array.isArray(walls)) return walls;
  if (!isObject(walls)) throw new Refused(zipReason('malformed/json-walls'));
  return Object.entries(walls).flatMap(([cell, sides]) =>
    [sides].flat().map((direction) => ({ cellIdx: Number(cell), direction })),
  );
}

function wallOf(size: Size, entry: unknown, index: number): Edge {
  const {
    cellIdx,
    0: cell = cellIdx,
    direction: named,
    1: direction = named,
  } = isObject(entry) ? entry : ({} as Json);
  const side =
    typeof direction === 'string' &&
    /^(?:WallDirection_)?(up|down|left|right)$/i.exec(direction)?.[1];
  if (!isCell(size, cell) || !side)
    throw new Refused(zipReason('malformed/json-wall', { wall: index + 1 }));
  const other = cellTowards(size, cell, side.toLowerCase() as Direction);
  if (other === undefined)
    throw new Refused(zipReason('malformed/json-outer-wall', { wall: index + 1, cell }));
  return [cell, other];
}

/** Archives that give each number and wall by row and column, from 0. */
function byRowAndColumn(json: Json): ZipPuzzle {
  const [cols, rows] = (Array.isArray(json.grid_size) ? json.grid_size : [json.n, json.n]) as [
    number,
    number,
  ];
  refuseIf(validateSize(ZIP_SIZING, { rows, cols }));
  const objectsIn = (list: unknown) => {
    if (Array.isArray(list) && list.every(isObject)) return list;
    throw new Refused(zipReason('malformed/json-lists'));
  };
  const cellOf = (row: unknown, col: unknown) => {
    const cell =
      Number.isInteger(row) && Number.isInteger(col)
        ? cellAt({ rows, cols }, Number(row), Number(col))
        : undefined;
    if (cell === undefined) throw new Refused(zipReason('malformed/json-place'));
    return cell;
  };
  const listed = objectsIn(json.nodes ?? json.numbers);
  const nodes = new Map(
    listed.map((node) => [node.id ?? node.k, cellOf(node.row ?? node.r, node.col ?? node.c)]),
  );
  if (nodes.size < listed.length) throw new Refused(zipReason('malformed/json-repeat'));
  const numbers = Array.from({ length: nodes.size }, (_, index) => nodes.get(index + 1) ?? -1);
  if (numbers.includes(-1))
    throw new Refused(zipReason('malformed/json-gap', { number: numbers.indexOf(-1) + 1 }));
  const walls = objectsIn(json.walls ?? []).map((wall): Edge => {
    const [r1, c1, r2, c2] = Array.isArray(wall)
      ? wall.flat()
      : [wall.r1, wall.c1, wall.r2, wall.c2];
    return [cellOf(r1, c1), cellOf(r2, c2)];
  });
  return { kind: 'zip', rows, cols, numbers, walls: tidyEdges(walls) };
}
