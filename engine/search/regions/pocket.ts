import { allCells } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../deducer';
import type { Finding } from '../findings';
import { cross, edgeOf, type Literal } from '../literal';
import { Faces } from './faces';
import { fenceOf, flood, isNeeded, terminalsOf, whyNeeded } from './region';

/**
 * Finds joins that would cut off a pocket. Once two fragments are one, a region that only they
 * lead into is lost, unless a path can end in it or it holds all the rest of a loop.
 */
export function pocketSteps(deducer: Deducer): Finding[] {
  const { grid, trail, fragments } = deducer;
  const faces = new Faces(deducer);
  const facesAround = (end: Cell) =>
    new Set([...faces.around(end), ...faces.around(fragments.mate[end]!)]);
  const terminals = terminalsOf(deducer);
  const needed = allCells(grid).filter((cell) => isNeeded(deducer, cell));
  const isPassable = (edge: number) => !trail.hasCross(edge);
  const findings: Finding[] = [];

  for (let edge = 0; edge < grid.edgeCount; edge++) {
    if (!trail.isOpen(edge)) continue;
    const ends = grid.cellsOf(edge);
    // Two fragments enclose something only if they share a face besides the two along the edge.
    const first = facesAround(ends[0]);
    if ([...facesAround(ends[1])].filter((face) => first.has(face)).length < 3) continue;

    const lines: Literal[] = [];
    for (const end of ends) fragments.walk(end, trail.length, false, lines);
    const joined = new Set([...ends, ...lines.flatMap((each) => grid.cellsOf(edgeOf(each)))]);
    const reach = (starts: Cell[]) =>
      flood(grid, starts, (way, _, to) => isPassable(way) && !joined.has(to));
    const rest = needed.filter((cell) => !joined.has(cell));
    const served = reach(
      terminals.length > 0 ? terminals.filter((cell) => !joined.has(cell)) : rest.slice(0, 1),
    );
    const isServed = new Set(served);
    const lost = rest.find((cell) => !isServed.has(cell));
    if (lost === undefined) continue;

    const pocket = reach([lost]);
    const cells = terminals.length === 0 && served.length < pocket.length ? served : pocket;
    findings.push({
      rule: 'pocket',
      cells,
      premises: [
        ...fenceOf(deducer, cells),
        ...lines,
        ...whyNeeded(deducer, pocket),
        ...whyNeeded(deducer, served),
      ],
      proves: [cross(edge)],
    });
  }
  return findings;
}
