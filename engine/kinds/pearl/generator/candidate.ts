import { allCells } from '../../../core/geometry';
import type { Cell, Edge } from '../../../core/puzzle';
import type { Random } from '../../../core/random';
import { Walk } from '../../../generation/walk';
import { gridOf } from '../../../search/grid';
import type { Answer } from '../../../techniques/technique';
import { BLACK, EMPTY, WHITE } from './loop';
import type { PearlPuzzle } from '../puzzle';
import { bareSpots, type Looks } from './looks';
import { QuickSolver } from './quick-solver';
import { PEARL_SCALE } from './scale';
import { Shape } from './shape';

/** A loop, on which choices of pearls can be tried. */
export class Candidate {
  readonly shape: Shape;
  readonly solver: QuickSolver;

  constructor(looks: Looks, random: Random) {
    this.shape = new Shape(looks, random);
    this.solver = new QuickSolver(this.shape);
  }

  /** Reshapes the loop until the solver finishes it from all its pearls, and no region is bare. Gives whether that was done. */
  mend(skill: number, random: Random): boolean {
    const { shape, solver } = this;
    const findFaults = () => {
      const pearls = shape.groups.flat();
      solver.solve(pearls, skill);
      return allCells(shape.looks)
        .filter((cell) => shape.clues[cell] !== EMPTY && solver.isOpenAt(cell))
        .concat(bareSpots(shape.looks, pearls));
    };
    let faults = findFaults();
    for (let mends = 0; faults.length > 0 && mends < shape.length; mends++)
      shape.reshapeAround(random.pick(faults), () => {
        const left = findFaults();
        if (left.length <= faults.length) faults = left;
        return faults === left;
      });
    return faults.length === 0 && solver.isFinished;
  }

  get edges(): Edge[] {
    const { looks, loop } = this.shape;
    const cells = allCells(looks);
    return [
      ...cells.filter(loop.goesRight).map((cell): Edge => [cell, cell + 1]),
      ...cells.filter(loop.goesDown).map((cell): Edge => [cell, cell + looks.cols]),
    ];
  }

  get answer(): Answer {
    const grid = gridOf(this.shape.looks);
    return { lines: new Set(this.edges.map((edge) => grid.idOf(edge))), isOnly: true };
  }

  puzzleWith(pearls: Cell[]): PearlPuzzle {
    const { looks, clues } = this.shape;
    const coloured = (clue: number) =>
      pearls.filter((cell) => clues[cell] === clue).sort((a, b) => a - b);
    return {
      kind: 'pearl',
      rows: looks.rows,
      cols: looks.cols,
      white: coloured(WHITE),
      black: coloured(BLACK),
    };
  }

  walkOn(pearls: Cell[]) {
    return new Walk(this.puzzleWith(pearls), PEARL_SCALE, this.answer);
  }
}
