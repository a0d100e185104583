import type { Difficulty, Edge, Solution } from '../core/puzzle';
import type { Reason } from '../core/reason';
import { kindOf, type Puzzle } from '../kinds/light';
import { marksOf, type Moves } from '../play/moves';
import { check } from './check';
import type { GenerateOptions } from './choices';

/** A puzzle and the player's moves. */
export interface Game extends Moves {
  id: string;
  puzzle: Puzzle;
  solution?: Solution;
  difficulty?: Difficulty;
  /** What it was generated from. A pasted puzzle has none. */
  options?: GenerateOptions;
  /** Says so if it does not have exactly one answer. */
  notice?: string;
  /** Whether a hint or the answer was shown, which rules out a best time. */
  helped: boolean;
  finishedIn?: number;
}

export const isHalfPlayed = (game: Game) =>
  game.finishedIn === undefined && Object.values(marksOf(game)).flat().length > 0;

export interface Standing {
  solved: boolean;
  broken: Reason[];
  /** Says how many cells are empty, once all that is lacking is to fill them. */
  unfilled?: string;
}

export function standingOf(puzzle: Puzzle, lines: Edge[]): Standing {
  const kind = kindOf(puzzle);
  const faults = check(puzzle, lines);
  const lacksOnlyCells = lines.length > 0 && faults.length === 1 && faults[0]!.code === 'empty';
  const count = faults[0]?.cells.length;
  return {
    solved: faults.length === 0,
    broken: faults.filter(({ code }) => !kind.unfinished.includes(code)),
    unfilled: lacksOnlyCells
      ? `${kind.allJoined}, but ${count} ${count === 1 ? 'cell is' : 'cells are'} still empty.`
      : undefined,
  };
}

export const strokeRulesOf = (puzzle: Puzzle) => kindOf(puzzle).strokeRules(puzzle);

export const edgesOfSolution = (puzzle: Pick<Puzzle, 'kind'>, solution: Solution): Edge[] =>
  solution.flatMap(kindOf(puzzle).edgesAlong);
