import { cellTowards, tidyEdges, type Direction, type Edge } from '../../engine/doors/core';
import type { CellParts } from './cell-parts';
import { doubt } from './doubt';
import type { Layout } from './layout';

const MIRRORED = { right: 'left', left: 'right', up: 'up', down: 'down' } as const;

/** An edge is walled if either of its cells says so. */
export function readWalls(layout: Layout, parts: CellParts[]): Edge[] {
  const readings = [wallsOf(layout, parts, (side) => side)];
  // On a mirrored board "right" may mean either side. Both cells mark an upright wall, so the
  // true meaning is the one under which the marks pair up, and give fewer walls.
  if (layout.mirrored) readings.push(wallsOf(layout, parts, (side) => MIRRORED[side]));
  const [walls] = readings.filter((each) => each !== undefined).sort((a, b) => a.length - b.length);
  if (!walls) throw doubt('walls/outside');
  return walls;
}

function wallsOf(layout: Layout, parts: CellParts[], onScreen: (side: Direction) => Direction) {
  const walls: Edge[] = [];
  for (const [cell, { wallSides }] of parts.entries()) {
    for (const side of wallSides) {
      const other = cellTowards(layout, cell, onScreen(side));
      if (other === undefined) return undefined;
      walls.push([cell, other]);
    }
  }
  return tidyEdges(walls);
}
