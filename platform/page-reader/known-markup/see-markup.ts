/** A grid as seen, from the cells of one of the known markups. */
import {
  cellTowards,
  tidyEdges,
  toAsciiDigits,
  type Direction,
  type Edge,
  type SeenCell,
  type SeenGrid,
} from '../../../engine/doors/core';
import { colourOf } from '../dom';
import { Doubt, doubt } from '../doubt';
import { measureCells } from '../viewport';
import type { Layout } from './layout';
import { DECORATION, EMBER, NUMBER, PATH_DOT } from './names';

interface SeenMarkup {
  grid: SeenGrid;
  /** Why the walls could not be made out. The grid then has none. */
  doubt?: Doubt;
  /** Whether it has no walls by the known names, but has parts that might paint some. */
  mayHideWalls?: boolean;
}

export function seeMarkup(element: HTMLElement, layout: Layout): SeenMarkup {
  const grid: SeenGrid = {
    source: 'markup',
    rows: layout.rows,
    cols: layout.cols,
    box: measureCells(layout),
    cells: layout.cells.map(seeCell),
    bars: [],
    lines: [],
  };
  try {
    const isEmber = element.matches(EMBER.grid);
    const parts = layout.cells.map(isEmber ? emberParts : hashedParts);
    grid.cells.forEach((cell, index) => (cell.isFilled = parts[index]!.filled));
    grid.lines = readLines(layout, parts);
    if (!isEmber) requireAllExplained(parts);
    grid.bars = readWalls(layout, parts).map((edge) => ({ edge }));
    return { grid, mayHideWalls: !grid.bars.length && hasUnknownParts(element, layout, parts) };
  } catch (error) {
    if (!(error instanceof Doubt)) throw error;
    return { grid, doubt: error };
  }
}

/** Takes each disc's own text, as the labels around it are translated. */
function seeCell(cell: Element): SeenCell {
  const disc = cell.querySelector(NUMBER);
  if (!disc) return { texts: [] };
  const { color, backgroundColor, fontSize, fontWeight } = getComputedStyle(disc);
  const words = toAsciiDigits(disc.textContent.replace(/[\s\p{Cf}]/gu, ''));
  const font = { size: parseFloat(fontSize), weight: Number(fontWeight), colour: colourOf(color) };
  return {
    texts: [{ words, ...font, offset: 0, isOnDisc: true }],
    disc: colourOf(backgroundColor),
  };
}

/** What a cell's children turn out to be. */
interface CellParts {
  wallSides: Direction[];
  filled: boolean;
  /** Pieces of the player's line. In the hashed markup: every child that is nothing else. */
  connectors: Element[];
}

/** A wall is about 12 px thick and a grid line about 1 px, at any zoom. */
const THICK_PX = 3;
const BORDERS = { right: 'right', down: 'bottom', left: 'left', up: 'top' } as const;

function emberParts(cell: Element): CellParts {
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
function hashedParts(cell: Element): CellParts {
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
function requireAllExplained(parts: CellParts[]) {
  const filled = parts.filter((cell) => cell.filled);
  const connectors = parts.flatMap((cell) => cell.connectors).length;
  const stray = parts.some((cell) => cell.connectors.length > (cell.filled ? 2 : 0));
  if (stray || connectors !== 2 * Math.max(filled.length - 1, 0)) {
    throw doubt('walls/unexplained');
  }
}

/**
 * Whether the grid holds more than the known markups account for: a layer, an unknown child, or a
 * cell styled unlike the rest. Walls may then be painted in a new way. It asks for no styles.
 */
function hasUnknownParts(grid: Element, { rows, cols, cells }: Layout, parts: CellParts[]) {
  const corners = [0, cols - 1, (rows - 1) * cols, rows * cols - 1];
  const styles = cells
    .filter((_, cell) => !parts[cell]!.filled && !corners.includes(cell))
    .map((cell) =>
      [cell, cell.firstElementChild].map((it) => [it?.className, it?.getAttribute('style')]).join(),
    );
  const known = `${EMBER.face}, ${EMBER.segment}, ${NUMBER}, ${DECORATION}`;
  return (
    grid.childElementCount > cells.length ||
    new Set(styles).size > 1 ||
    [...(grid.parentElement?.children ?? [])].some(
      (each) => each !== grid && each.childElementCount > 0 && !each.textContent.trim(),
    ) ||
    (grid.matches(EMBER.grid) && !!grid.querySelector(`:scope > * > :not(${known})`))
  );
}

const MIRRORED = { right: 'left', left: 'right', up: 'up', down: 'down' } as const;

/** An edge is walled if either of its cells says so. */
function readWalls(layout: Layout, parts: CellParts[]): Edge[] {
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

/** How near a cell's side a connector must come, in cells. The dot stops at about 0.19. */
const REACH = 0.1;

/** A connector lies on the part of its cell that faces the neighbour it leads to. */
function readLines(layout: Layout, parts: CellParts[]): Edge[] {
  const filled = [...parts.keys()].filter((cell) => parts[cell]!.filled);
  return filled.flatMap((cell) => {
    const box = layout.cells[cell]!.getBoundingClientRect();
    const sides = parts[cell]!.connectors.flatMap((piece) =>
      sidesReached(box, piece.getBoundingClientRect()),
    );
    return sides.flatMap((side): Edge[] => {
      const other = cellTowards(layout, cell, side);
      return other !== undefined && parts[other]!.filled ? [[cell, other]] : [];
    });
  });
}

function sidesReached(cell: DOMRect, piece: DOMRect): Direction[] {
  if (Math.min(piece.width, piece.height) < cell.width * REACH) return [];
  const gaps: [Direction, number][] = [
    ['right', cell.right - piece.right],
    ['down', cell.bottom - piece.bottom],
    ['left', piece.left - cell.left],
    ['up', piece.top - cell.top],
  ];
  const sides = gaps.filter(([, gap]) => gap < cell.width * REACH).map(([side]) => side);
  // What reaches three sides or four is a tint, and says nothing of direction.
  return sides.length <= 2 ? sides : [];
}
