import type { HeavyKind } from './kind';
import type { KindName, OptionsOf, Puzzle, PuzzleOf } from './light';
import { heavyNumberlink } from './numberlink/heavy';
import { heavyPearl } from './pearl/heavy';
import { heavyZip } from './zip/heavy';

export const HEAVY_KINDS: { [Name in KindName]: HeavyKind<PuzzleOf<Name>, OptionsOf<Name>> } = {
  numberlink: heavyNumberlink,
  pearl: heavyPearl,
  zip: heavyZip,
};

export const heavyKindOf = ({ kind }: { kind: KindName }): HeavyKind<Puzzle, object> =>
  HEAVY_KINDS[kind];

/** The keys that make up a puzzle. */
export const keysOf = (puzzle: Puzzle) => [
  'kind',
  'rows',
  'cols',
  ...heavyKindOf(puzzle).reader.clueKeys,
];
