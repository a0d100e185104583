import { allCells, type Cell } from '../../../engine/doors/core';
import type { Lattice } from './lattice';
import { chromaOf, contrast, paintOver, type Colour } from './patch';
import { holds, middleX, middleY, thicknessOf } from './rect';
import type { Scene } from './scene';

/** The colours of the cells. */
export interface Faces {
  /** Each cell's ground, and what shows at its middle, where there may be a dot. */
  grounds: Colour[];
  middles: Colour[];
  /** That of a cell with no number that the player has not reached. */
  blank: Colour;
  numbered: Set<Cell>;
}

export const isAlike = (a: Colour, b: Colour) => contrast(a, b) < 0.05;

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
  // Most cells may be filled, so the commonest colour will not do. Blank is the most subdued.
  const loudness = (colour: Colour) => 2 * chromaOf(colour) + contrast(scene.page, colour);
  const plain = allCells(lattice).filter((cell) => !numbered.has(cell));
  const [blank] = plain.map((cell) => grounds[cell]!).sort((a, b) => loudness(a) - loudness(b));
  return { grounds, middles, numbered, blank: blank ?? scene.backdrop };
}
