import { allCells, formatPlace, placeOf, type Edge } from '../../../engine/doors/core';
import { puzzleOf, type Draft, type Trace, type ZipPuzzle } from '../../../engine/doors/daily';
import { doubt, type Doubt } from '../doubt';
import { hasBlocks, isSolid } from './blocks';
import { readClues, type Clue } from './clues';
import { paintAtEdges } from './edges';
import { readFaces } from './faces';
import type { Lattice } from './lattice';
import { looksLikeZip, rises } from './likeness';
import { readPaintedTrace } from './painted-trace';
import { readPaintedWalls } from './painted-walls';
import { sceneOf } from './scene';
import { scopeOf } from './scope';

export type LatticeReading = { trace: Trace } & (
  { puzzle: ZipPuzzle } | { draft: Draft; fault: Doubt }
);

/** Gives nothing for a lattice that is no Zip board. */
export function readLattice(lattice: Lattice): LatticeReading | undefined {
  const scene = sceneOf(lattice, scopeOf(lattice));
  const { clues, worded } = readClues(lattice, scene);
  if (!looksLikeZip(lattice, clues, worded.length)) return undefined;

  const numbers = clues.map(({ cell }) => cell);
  const faces = readFaces(lattice, scene, new Set(numbers));
  const edges = paintAtEdges(lattice, scene.patches);
  const trace = readPaintedTrace(lattice, numbers, edges, faces);
  const { walls, isUnsure, hasBoxes } = readPaintedWalls(lattice, edges, faces, trace, scene.scale);
  const isBlock = (cell: number) => isSolid(faces, cell) && !trace.filled.includes(cell);
  const isCrossword = rises(lattice, clues) && allCells(lattice).some(isBlock);
  if (hasBoxes || isCrossword) return undefined;

  function faultOf() {
    if (worded[0] !== undefined)
      return doubt('unsupported', { place: formatPlace(placeOf(lattice, worded[0])) });
    if (hasBlocks(lattice, numbers, faces, trace)) return doubt('unsupported/blocked');
    return faultIn(clues) ?? (isUnsure ? doubt('walls/unknown') : undefined);
  }
  const [draft, fault] = [draftFrom(lattice, clues, walls), faultOf()];
  return fault ? { trace, draft, fault } : { trace, puzzle: puzzleOf(draft)! };
}

function draftFrom({ rows, cols }: Lattice, clues: Clue[], walls: Edge[]): Draft {
  const length = clues.findLast(({ value }) => value <= rows * cols)?.value ?? 0;
  const cellOf = (number: number) => clues.find(({ value }) => value === number)?.cell ?? null;
  return { rows, cols, numbers: Array.from({ length }, (_, index) => cellOf(index + 1)), walls };
}

function faultIn(clues: Clue[]): Doubt | undefined {
  const repeated = clues.find(({ value }, index) => value === clues[index - 1]?.value);
  if (repeated) return doubt('numbers/repeated', { number: repeated.value });
  const missing = clues.findIndex(({ value }, index) => value !== index + 1) + 1;
  return missing ? doubt('numbers/missing', { number: missing }) : undefined;
}
