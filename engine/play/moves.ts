import { edgeKey, withoutEdges } from '../core/geometry';
import type { Edge, Marks } from '../core/puzzle';

export interface Move {
  added: Marks;
  removed: Marks;
}

/** The marks are never stored: they are the moves, replayed. */
export interface Moves {
  moves: Move[];
  /** How many of the moves stand. The rest have been undone. */
  played: number;
}

export function marksOf({ moves, played }: Moves): Marks {
  const replay = (mark: keyof Marks) => {
    const edges = new Map<string, Edge>();
    for (const { added, removed } of moves.slice(0, played)) {
      for (const edge of removed[mark]) edges.delete(edgeKey(edge));
      for (const edge of added[mark]) edges.set(edgeKey(edge), edge);
    }
    return [...edges.values()];
  };
  return { lines: replay('lines'), crosses: replay('crosses') };
}

/** The game after one move that leaves these marks. */
export function withMarks<Game extends Moves>(game: Game, marks: Marks): Game {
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
