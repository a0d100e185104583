import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../../search/deducer';
import type { Conflict } from '../../search/rule';
import { SIDES } from '../../search/grid';
import { cross, type Literal } from '../../search/literal';

/**
 * Finds two pairs whose paths would have to cross: their ends alternate, A B A B, around one
 * face of the graph of edges that are not crossed out.
 */
export function findCrossing(deducer: Deducer): Conflict | undefined {
  const { grid, trail, rules } = deducer;
  const walked = new Uint8Array(grid.cellCount * SIDES);
  for (let cell = 0; cell < grid.cellCount; cell++) {
    if (!rules.tags[cell]) continue;
    for (let slot = cell * SIDES; slot < (cell + 1) * SIDES; slot++) {
      if (walked[slot] || trail.hasCross(grid.edgeAt[slot]!)) continue;
      const { ends, fence } = walkFace(deducer, slot, walked);
      const crossing = ends.length >= 4 && alternation(ends, rules.tags);
      if (!crossing) continue;
      return { rule: 'cut-off', cells: crossing, premises: [...new Set(fence)] };
    }
  }
  return undefined;
}

/** Keeps a hand on the fence, turning as far to one side as it can, until it is back at `start`. */
function walkFace({ grid, trail, rules }: Deducer, start: number, walked: Uint8Array) {
  const ends: Cell[] = [];
  const fence: Literal[] = [];
  for (let slot = start; !walked[slot];) {
    walked[slot] = 1;
    const cell = grid.cellBeside[slot]!;
    if (rules.tags[cell] && !ends.includes(cell)) ends.push(cell);
    let side = (slot + 3) % SIDES;
    for (; trail.hasCross(grid.edge(cell, side)); side = (side + 1) % SIDES)
      fence.push(cross(grid.edge(cell, side)));
    slot = cell * SIDES + side;
  }
  return { ends, fence };
}

/** Pairs that do not cross nest like brackets. Gives the first four ends that do not. */
function alternation(ends: Cell[], tags: Int32Array): Cell[] | undefined {
  const partnerOf = (end: Cell) => ends.find((other) => other !== end && tags[other] === tags[end]);
  const open: Cell[] = [];
  for (const end of ends) {
    const partner = partnerOf(end);
    if (partner === undefined) continue;
    if (!open.includes(partner)) open.push(end);
    else if (open.at(-1) === partner) open.pop();
    else return [partner, open.at(-1)!, end, partnerOf(open.at(-1)!)!];
  }
  return undefined;
}
