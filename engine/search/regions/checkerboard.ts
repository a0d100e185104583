import { shadeOf } from '../../core/geometry';
import type { Deducer } from '../deducer';
import type { Finding } from '../findings';
import { cross, line } from '../literal';
import { Matching } from './matching';
import { exitsOf, flood, hasOpenEdge } from './region';

/** Finds a region whose dark and light cells can no longer be paired off. */
export function findImbalance(deducer: Deducer): Finding | undefined {
  const matching = new Matching(deducer);
  const cells = matching.starved;
  if (!cells) return undefined;
  const premises = matching.premisesOf(cells, shadeOf(deducer.grid, cells[0]!));
  return { rule: 'checkerboard', cells, premises, proves: [] };
}

/**
 * Finds regions that only just balance: one shade has so much to spare that it needs every way
 * out that it has, and the other shade can afford none.
 */
export function checkerboardSteps(deducer: Deducer): Finding[] {
  const { grid, trail } = deducer;
  const matching = new Matching(deducer);
  const findings: Finding[] = [];
  const done = new Uint8Array(grid.cellCount);
  for (let start = 0; start < grid.cellCount && !matching.starved; start++) {
    if (done[start] || !hasOpenEdge(deducer, start)) continue;
    const regions = [0, 1].map((giving) =>
      flood(grid, [start], (edge, from) => matching.canShift(edge, from, giving)),
    );
    // A cell in both regions would give the same two again.
    const inFirst = new Set(regions[0]);
    for (const cell of regions[1]!) if (inFirst.has(cell)) done[cell] = 1;

    regions.forEach((cells, giving) => {
      const proves = exitsOf(grid, cells)
        .filter(({ edge }) => trail.isOpen(edge))
        .map(({ edge, inside }) => (shadeOf(grid, inside) === giving ? line(edge) : cross(edge)));
      if (proves.length === 0) return;
      findings.push({
        rule: 'checkerboard',
        cells,
        proves,
        premises: matching.premisesOf(cells, giving),
      });
    });
  }
  return findings;
}
