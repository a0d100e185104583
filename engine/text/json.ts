import { cellAt, isCell, stepFrom, tidyEdges, type Direction } from '../geometry';
import type { Cell, Edge, KindName, Puzzle, Size } from '../puzzle';
import { Refused, refuseIf } from '../refused';
import { validate, validateSize } from '../validate';

type Json = Record<string, unknown>;

const SIGNATURES = [
  ['orderedSequence'],
  ['ordered_sequence'],
  ['kind', 'rows'],
  ['grid_size', 'nodes'],
  ['n', 'numbers'],
];

const OWN_KEYS: Record<KindName, string[]> = {
  zip: ['kind', 'rows', 'cols', 'numbers', 'walls'],
  numberlink: ['kind', 'rows', 'cols', 'pairs'],
  pearl: ['kind', 'rows', 'cols', 'white', 'black'],
};

const isObject = (value: unknown): value is Json => typeof value === 'object' && value !== null;
const malformed = (what: string) => new Refused('malformed', `In the JSON, ${what}.`);

export const isJsonObject = (text: string) => /\{\s*\\*"\w+\\*"\s*:/.test(text);

/** The engine's own JSON, or Zip's: at the top, or anywhere inside a larger payload. */
export function readJson(text: string): Puzzle {
  const found = findPuzzle(decode(text));
  if (!found)
    throw malformed(
      'there is no puzzle: it needs “gridSize” and “orderedSequence”, or “kind”, “rows” and “cols”',
    );
  if ('kind' in found && 'rows' in found) return ownPuzzle(found);
  return 'grid_size' in found || 'n' in found ? zipByRowAndColumn(found) : zipPuzzle(found);
}

function decode(text: string): unknown {
  const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
  // Copied out of a page's source, its quotes are escaped once or twice.
  for (const candidate of [object, object.replace(/\\+"/g, '"')]) {
    try {
      return JSON.parse(candidate);
    } catch {
      continue;
    }
  }
  throw new Refused(
    'bad-json',
    'The text looks like JSON, but is cut short or has a syntax error.',
  );
}

function findPuzzle(root: unknown): Json | undefined {
  const queue = [root].filter(isObject);
  for (const value of queue) {
    if (SIGNATURES.some((keys) => keys.every((key) => key in value))) return value;
    for (const child of Object.values(value)) if (isObject(child)) queue.push(child);
  }
  return undefined;
}

function ownPuzzle(json: Json): Puzzle {
  const puzzle = json as unknown as Puzzle;
  refuseIf(validate(puzzle));
  // Other keys, such as a stored solution, are left behind.
  const kept = Object.entries(puzzle).filter(([key]) => OWN_KEYS[puzzle.kind].includes(key));
  return Object.fromEntries(kept) as unknown as Puzzle;
}

function zipPuzzle(json: Json): Puzzle {
  const side = json.gridSize ?? json.size;
  if (typeof side !== 'number') throw malformed('“gridSize” must be a number');
  refuseIf(validateSize('zip', side, side));
  const size = { rows: side, cols: side };
  const numbers = json.orderedSequence ?? json.ordered_sequence;
  if (!Array.isArray(numbers)) throw malformed('“orderedSequence” must be a list of cells');
  const walls = wallEntries(json.walls ?? []).map((entry, index) => wallOf(size, entry, index));
  return { kind: 'zip', ...size, numbers: numbers as Cell[], walls: tidyEdges(walls) };
}

/** Walls come as a list of cells and directions, or as the directions of each cell. */
function wallEntries(walls: unknown): unknown[] {
  if (Array.isArray(walls)) return walls;
  if (!isObject(walls)) throw malformed('“walls” must be a list');
  return Object.entries(walls).flatMap(([cell, sides]) =>
    [sides].flat().map((direction) => ({ cellIdx: Number(cell), direction })),
  );
}

function wallOf(size: Size, entry: unknown, index: number): Edge {
  const { cellIdx: cell, direction } = isObject(entry) ? entry : ({} as Json);
  const side =
    typeof direction === 'string' &&
    /^(?:WallDirection_)?(up|down|left|right)$/i.exec(direction)?.[1];
  if (!isCell(size, cell) || !side)
    throw malformed(`wall ${index + 1} needs a “cellIdx” on the board and a “direction”`);
  const other = stepFrom(size, cell, side.toLowerCase() as Direction);
  if (other === undefined)
    throw malformed(`wall ${index + 1}, at cell ${cell}, lies on the board’s outer edge`);
  return [cell, other];
}

/** Archives that give each number and wall by row and column, from 0. */
function zipByRowAndColumn(json: Json): Puzzle {
  const [cols, rows] = (Array.isArray(json.grid_size) ? json.grid_size : [json.n, json.n]) as [
    number,
    number,
  ];
  refuseIf(validateSize('zip', rows, cols));
  const objectsIn = (list: unknown) => {
    if (Array.isArray(list) && list.every(isObject)) return list;
    throw malformed('the numbers and the walls must each be a list');
  };
  const cellOf = (row: unknown, col: unknown) => {
    const cell =
      Number.isInteger(row) && Number.isInteger(col)
        ? cellAt({ rows, cols }, Number(row), Number(col))
        : undefined;
    if (cell === undefined) throw malformed('a number or wall has no row and column on the board');
    return cell;
  };
  const nodes = new Map(
    objectsIn(json.nodes ?? json.numbers).map((node, index, all) => {
      const number = node.id ?? node.k;
      if (all.findIndex((other) => (other.id ?? other.k) === number) < index)
        throw malformed('a number appears twice');
      return [number, cellOf(node.row ?? node.r, node.col ?? node.c)];
    }),
  );
  const numbers = Array.from({ length: nodes.size }, (_, index) => nodes.get(index + 1) ?? -1);
  if (numbers.includes(-1)) throw malformed(`the number ${numbers.indexOf(-1) + 1} is missing`);
  const walls = objectsIn(json.walls ?? []).map((wall): Edge => {
    const [r1, c1, r2, c2] = Array.isArray(wall)
      ? wall.flat()
      : [wall.r1, wall.c1, wall.r2, wall.c2];
    return [cellOf(r1, c1), cellOf(r2, c2)];
  });
  return { kind: 'zip', rows, cols, numbers, walls: tidyEdges(walls) };
}
