import { allCells } from '../../core/geometry';
import type { Cell } from '../../core/puzzle';
import type { Deducer } from '../deducer';
import type { Finding } from '../findings';
import type { EdgeId } from '../grid';
import { cross, line } from '../literal';
import { findCuts } from './cuts';
import { exitsOf, flood, isNeeded, whyNeeded } from './region';

/** Finds regions with so few ways in that those ways are decided. */
export const bottleneckSteps = (deducer: Deducer) => [...twoWaysIn(deducer), ...lastWayIn(deducer)];

/** A region where no path ends must be entered and left, so if it has just two ways it uses both. */
function twoWaysIn(deducer: Deducer): Finding[] {
  const { grid, trail, rules } = deducer;
  const isPassable = (edge: EdgeId) => !trail.hasCross(edge);
  const countNeeded = (cells: Cell[]) => cells.filter((cell) => isNeeded(deducer, cell)).length;
  const allNeeded = countNeeded(allCells(grid));
  const findings: Finding[] = [];
  for (const group of findCuts(grid, isPassable).groups) {
    const gaps = group.filter((edge) => trail.isOpen(edge));
    for (const gap of gaps) {
      for (const partner of gaps.filter((edge) => edge > gap)) {
        const mustBeVisited = (cells: Cell[]) =>
          cells.every((cell) => rules.degrees[cell] === 2) &&
          countNeeded(cells) > 0 &&
          countNeeded(cells) < allNeeded;
        const cells = sidesOf(deducer, gap, (edge) => isPassable(edge) && edge !== partner).find(
          mustBeVisited,
        );
        if (!cells) continue;
        const finding = bottleneck(deducer, cells, [line(gap), line(partner)]);
        const inside = new Set(cells);
        const outside = allCells(grid).filter((cell) => !inside.has(cell));
        finding.premises.push(...whyNeeded(deducer, cells), ...whyNeeded(deducer, outside));
        findings.push(finding);
      }
    }
  }
  return findings;
}

/** Loose ends pair off, so a region's last open way is used just when it has an odd number. */
function lastWayIn(deducer: Deducer): Finding[] {
  const { grid, trail, rules } = deducer;
  const isOpen = (edge: EdgeId) => trail.isOpen(edge);
  return findCuts(grid, isOpen).bridges.flatMap((gap) =>
    sidesOf(deducer, gap, isOpen)
      .slice(0, 1)
      .map((cells) => {
        const entering = exitsOf(grid, cells).filter(({ edge }) => trail.hasLine(edge)).length;
        const ending = cells.filter((cell) => rules.degrees[cell] === 1).length;
        return bottleneck(deducer, cells, [(entering + ending) % 2 === 1 ? line(gap) : cross(gap)]);
      }),
  );
}

/** The regions on either side of a gap, smaller first, or none if there is a way round it. */
function sidesOf({ grid }: Deducer, gap: EdgeId, isUsable: (edge: EdgeId) => boolean): Cell[][] {
  const ends = grid.cellsOf(gap);
  const sides = ends.map((cell) => flood(grid, [cell], (edge) => edge !== gap && isUsable(edge)));
  return sides[0]!.includes(ends[1]) ? [] : sides.sort((a, b) => a.length - b.length);
}

function bottleneck({ grid, trail }: Deducer, cells: Cell[], proves: number[]): Finding {
  const decided = exitsOf(grid, cells).flatMap(({ edge }) => [line(edge), cross(edge)]);
  return {
    rule: 'bottleneck',
    cells,
    proves,
    premises: decided.filter((literal) => trail.holds[literal]),
  };
}
