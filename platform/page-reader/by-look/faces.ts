import type { Cell } from '../../../engine/doors/core';
import type { Lattice } from './lattice';
import { readPalette, type Palette } from './palette';
import { contrast, paintOver, type Colour } from './patch';
import { holds, middleX, middleY, thicknessOf } from './rect';
import type { Scene } from './scene';

/** The colours of the cells. */
export interface Faces extends Palette {
  /** Each cell's ground, and what shows at its middle, where there may be a dot. */
  grounds: Colour[];
  middles: Colour[];
  numbered: Set<Cell>;
}

/** How much a cell stands out from a blank one. */
export const strengthOf = ({ blank, grounds }: Faces, cell: Cell) =>
  contrast(blank, grounds[cell]!);

export function readFaces(lattice: Lattice, scene: Scene, numbered: Set<Cell>): Faces {
  const coloursOf = (smallest: number, smallestRound = smallest) =>
    lattice.boxes.map((box) => {
      const [x, y, side] = [middleX(box), middleY(box), thicknessOf(box)];
      return scene.patches.reduce(
        (under, patch) =>
          holds(patch, x, y) &&
          thicknessOf(patch) >= side * (patch.isRound ? smallestRound : smallest)
            ? paintOver(under, patch.colour)
            : under,
        scene.backdrop,
      );
    });
  // A disc is no ground, unless it is the cell itself.
  const [grounds, middles] = [coloursOf(0.75, 0.95), coloursOf(0.2)];
  const plain = grounds.filter((_, cell) => !numbered.has(cell));
  const boardKey = `${lattice.rows} ${lattice.cols} ${[...numbered]}`;
  return { grounds, middles, numbered, ...readPalette(boardKey, plain, scene.page) };
}
