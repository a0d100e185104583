import { shadeOf } from '../../core/geometry';
import type { Deducer } from '../deducer';
import type { Conflict } from '../rule';
import { Matching } from './matching';

/** Finds a region whose dark and light cells can no longer be paired off. */
export function findImbalance(deducer: Deducer): Conflict | undefined {
  const matching = new Matching(deducer);
  const cells = matching.starved;
  if (!cells) return undefined;
  const premises = matching.premisesOf(cells, shadeOf(deducer.grid, cells[0]!));
  return { rule: 'checkerboard', cells, premises };
}
