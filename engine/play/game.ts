import { check } from '../check';
import type { GenerateOptions } from '../generator/generator';
import { edgeKey, withoutEdges } from '../geometry';
import type { Difficulty, Edge, Marks, Puzzle, Reason, Solution } from '../puzzle';

export interface Move {
  added: Marks;
  removed: Marks;
}

/** A puzzle and the player's moves. The marks are never stored: they are the moves, replayed. */
export interface Game {
  id: string;
  puzzle: Puzzle;
  solution?: Solution;
  difficulty?: Difficulty;
  /** What it was generated from. A pasted puzzle has none. */
  options?: GenerateOptions;
  /** Says so if it does not have exactly one answer. */
  notice?: string;
  moves: Move[];
  /** How many of the moves stand. The rest have been undone. */
  played: number;
  /** Whether a hint or the answer was shown, which rules out a best time. */
  helped: boolean;
  finishedIn?: number;
}

export function marksOf({ moves, played }: Pick<Game, 'moves' | 'played'>): Marks {
  const replay = (kind: keyof Marks) => {
    const edges = new Map<string, Edge>();
    for (const { added, removed } of moves.slice(0, played)) {
      for (const edge of removed[kind]) edges.delete(edgeKey(edge));
      for (const edge of added[kind]) edges.set(edgeKey(edge), edge);
    }
    return [...edges.values()];
  };
  return { lines: replay('lines'), crosses: replay('crosses') };
}

/** The game after one move that leaves these marks. */
export function withMarks(game: Game, marks: Marks): Game {
  const before = marksOf(game);
  const less = (a: Marks, b: Marks) => ({
    lines: withoutEdges(a.lines, b.lines),
    crosses: withoutEdges(a.crosses, b.crosses),
  });
  const move = { added: less(marks, before), removed: less(before, marks) };
  if ([move.added, move.removed].every(({ lines, crosses }) => lines.length + crosses.length === 0))
    return game;
  return { ...game, moves: [...game.moves.slice(0, game.played), move], played: game.played + 1 };
}

export const isHalfPlayed = (game: Game) =>
  game.finishedIn === undefined && Object.values(marksOf(game)).flat().length > 0;

/** What `check` says of any board that is merely unfinished. */
const UNFINISHED = ['empty', 'loose-end', 'unjoined', 'missed-pearl', 'no-loop'];

export interface Standing {
  solved: boolean;
  broken: Reason[];
  /** Once all that is lacking is to fill them. */
  emptyCells: number;
}

export function standingOf(puzzle: Puzzle, lines: Edge[]): Standing {
  const faults = check(puzzle, lines);
  const lacksOnlyCells = lines.length > 0 && faults.length === 1 && faults[0]!.code === 'empty';
  return {
    solved: faults.length === 0,
    broken: faults.filter(({ code }) => !UNFINISHED.includes(code)),
    emptyCells: lacksOnlyCells ? faults[0]!.cells.length : 0,
  };
}
