import { solve } from '../../engine';
import { edgesOfPath, tidyEdges } from '../../engine/core/geometry';
import { arrowOf } from '../../engine/api/answer';

/** What the interface should show for a board. The engine's own tests vouch for the path. */
export function answerTo(puzzle) {
  const [path] = solve(puzzle).solutions[0];
  return {
    path,
    arrows: edgesOfPath(path).map(arrowOf).join(''),
    edges: tidyEdges(edgesOfPath(path)),
  };
}
