import type { Direction } from '../../engine/doors/core';
import { doubt } from './doubt';
import type { Layout } from './layout';
import { DECORATION, EMBER, NUMBER, PATH_DOT } from './markup';

/** What a cell's children turn out to be. */
export interface CellParts {
  wallSides: Direction[];
  filled: boolean;
  /** Pieces of the player's line. In the hashed markup: every child that is nothing else. */
  connectors: Element[];
}

/** A wall is about 12 px thick and a grid line about 1 px, at any zoom. */
const THICK_PX = 3;
const BORDERS = { right: 'right', down: 'bottom', left: 'left', up: 'top' } as const;

export function emberParts(cell: Element): CellParts {
  const wallSides = [...cell.querySelectorAll(EMBER.wall)].flatMap((wall) => {
    const named = Object.entries(EMBER.wallSides).filter(([name]) => wall.classList.contains(name));
    const sides = named.length > 0 ? named.map(([, side]) => side) : thickSides(wall);
    if (sides.length === 0) throw doubt('walls/unknown');
    return sides;
  });
  // Should the wall class itself be renamed, the bars are still painted the same way.
  const others = cell.querySelectorAll(`:scope > :not(${EMBER.wall}, ${DECORATION})`);
  const painted = [...others].map(thickSides);
  return {
    wallSides: [...wallSides, ...painted.filter((sides) => sides.length === 1).flat()],
    filled: cell.matches(EMBER.filled),
    connectors: [...cell.querySelectorAll(EMBER.segment)],
  };
}

/** Walls and connectors have no attribute to tell them apart: only a wall paints a thick bar. */
export function hashedParts(cell: Element): CellParts {
  const parts: CellParts = {
    wallSides: [],
    filled: !!cell.querySelector(PATH_DOT),
    connectors: [],
  };
  const known = `${NUMBER}, ${PATH_DOT}, ${DECORATION}`;
  for (const child of cell.children) {
    if (child.matches(known) || child.querySelector(known)) continue;
    const sides = thickSides(child);
    const isFace = child === cell.firstElementChild;
    const isFocusRing = sides.length === 4;
    if (sides.length === 1) parts.wallSides.push(...sides);
    else if (isFace || isFocusRing) continue;
    else if (sides.length > 1) throw doubt('walls/unknown');
    else parts.connectors.push(child);
  }
  return parts;
}

function thickSides(element: Element): Direction[] {
  const bar = getComputedStyle(element, '::after');
  if (bar.content === 'none' || bar.content === 'normal') return [];
  const isThick = (side: Direction) =>
    parseFloat(bar.getPropertyValue(`border-${BORDERS[side]}-width`)) >= THICK_PX;
  return (Object.keys(BORDERS) as Direction[]).filter(isThick);
}

/**
 * A cross-check that needs no styles: a line through n cells has 2(n - 1) connectors. Any other
 * unexplained child is a wall whose style has changed, or has not loaded.
 */
export function requireAllExplained(parts: CellParts[]) {
  const filled = parts.filter((cell) => cell.filled);
  const connectors = parts.flatMap((cell) => cell.connectors).length;
  const stray = parts.some((cell) => cell.connectors.length > (cell.filled ? 2 : 0));
  if (stray || connectors !== 2 * Math.max(filled.length - 1, 0)) {
    throw doubt('walls/unexplained');
  }
}

/**
 * Whether the grid holds more than the known markups account for: a layer, an unknown child, or a
 * cell dressed unlike the rest. Walls may then be painted in a new way. It asks for no styles.
 */
export function hasStrangers(grid: Element, { rows, cols, cells }: Layout, parts: CellParts[]) {
  const corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  const dresses = cells
    .filter((_, cell) => !parts[cell]!.filled && !corners.includes(cell))
    .map((cell) =>
      [cell, cell.firstElementChild].map((it) => [it?.className, it?.getAttribute('style')]).join(),
    );
  const known = `${EMBER.face}, ${EMBER.segment}, ${NUMBER}, ${DECORATION}`;
  return (
    grid.childElementCount > cells.length ||
    new Set(dresses).size > 1 ||
    [...(grid.parentElement?.children ?? [])].some(
      (each) => each !== grid && each.childElementCount > 0 && !each.textContent.trim(),
    ) ||
    (grid.matches(EMBER.grid) && !!grid.querySelector(`:scope > * > :not(${known})`))
  );
}
