import { edgesOfPath, hasEdge, neighbours } from '../../engine/core/geometry';

/** The marks after each move that a Zip game allows, but that leaves its only path. */
export function wrongTurnsOf(puzzle, path) {
  return path.slice(0, -1).flatMap((head, place) => {
    const played = path.slice(0, place + 1);
    const later = puzzle.numbers.filter((cell) => !played.includes(cell)).slice(1);
    return neighbours(puzzle, head)
      .filter((cell) => ![...played, path[place + 1], ...later].includes(cell))
      .filter((cell) => !hasEdge(puzzle.walls, [head, cell]))
      .map((cell) => ({ lines: edgesOfPath([...played, cell]), crosses: [] }));
  });
}
