import type { Cell } from '../../../core/puzzle';
import { defineReasons } from '../../../core/reason';
import { SIDES } from '../../../search/grid';
import { line } from '../../../search/literal';
import { drawn, ruleOut, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { OTHER_NUMBER } from './mismatch';
import { countingPast, type Bar } from './only-way';
import { boardOf, type Links } from './paths';
import { after, countRound, hasNoUTurn, hasTurn, inside, linesRound } from './turns';

const say = defineReasons({ 'u-turn': 'make a U-turn in the four lit cells' });

export const U_TURN: Bar = {
  noun: 'a U-turn',
  closes: (position, cell, side) =>
    countRound(position, cell, side) > 1 || countRound(position, cell, after(side, 3)) > 1,
  why: (position, cell, side) => ({
    uses: linesRound(position, cell, countRound(position, cell, side) > 1 ? side : after(side, 3)),
  }),
};

function breachAt(position: Links, cell: Cell): Breach | undefined {
  const { grid } = position;
  for (let turn = 0; position.degree[cell] === 2 && turn < SIDES; turn++) {
    if (!hasTurn(position, cell, turn) || countRound(position, cell, turn) < 3) continue;
    const arms = [grid.beside(cell, turn), grid.beside(cell, after(turn))];
    return {
      uses: linesRound(position, cell, turn),
      reason: say('u-turn', { cells: [cell, ...arms, inside(grid, cell, turn)] }),
    };
  }
  return undefined;
}

/** A cell without a number in the crook of a turn is left to the diagonal, which says more at once. */
function isInCrook(position: Links, cell: Cell): boolean {
  for (let turn = 0; !position.clues[cell] && turn < SIDES; turn++)
    if (hasTurn(position, inside(position.grid, cell, turn), after(turn, 2))) return true;
  return false;
}

export const uTurn: Technique<NumberlinkPuzzle> = {
  code: 'u-turn',
  name: 'No U-turn',
  lesson:
    'A path that turns straight back on itself could be cut short, which would be a second way to join the pairs. A well-made puzzle has only one answer, even if cells could stay empty, so it has no U-turn. Hints use this only on boards where it holds.',
  example: {
    puzzle: boardOf(5, 5, [0, 11, 5, 16, 8, 17, 12, 24, 20, 23]),
    marks: drawn([
      [0, 1],
      [3, 4, 9],
      [19, 24],
    ]),
  },
  sentences: say.sentences,
  holds: hasNoUTurn,
  breachAt,
  supposeAt: countingPast([OTHER_NUMBER, U_TURN]).supposeAt,
  findAt(position, cell) {
    for (let side = 0; position.degree[cell] === 1 && side < SIDES; side++) {
      const edge = position.grid.edge(cell, side);
      if (!position.isOpen(edge) || !U_TURN.closes(position, cell, side)) continue;
      const next = position.across(edge, cell);
      if (isInCrook(position, cell) || isInCrook(position, next)) continue;
      return ruleOut(
        position,
        line(edge),
        () => breachAt(position, cell) ?? breachAt(position, next),
      );
    }
    return undefined;
  },
};
