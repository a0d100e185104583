import type { LightKind } from './kind';
import { lightNumberlink } from './numberlink/light';
import { lightPearl } from './pearl/light';
import { lightZip } from './zip/light';

/** The kinds, in the order of their tabs. The types of puzzles and options follow from this list. */
export const KINDS = { numberlink: lightNumberlink, pearl: lightPearl, zip: lightZip };

export type KindName = keyof typeof KINDS;
export type PuzzleOf<Name extends KindName> = (typeof KINDS)[Name]['example']['puzzle'];
export type Puzzle = PuzzleOf<KindName>;

export type OptionsOf<Name extends KindName> =
  (typeof KINDS)[Name] extends LightKind<PuzzleOf<Name>, infer Own> ? Own : never;
/** Every kind's own options together: what one function could take in place of each kind's. */
export type OwnOptions = { [Name in KindName]: (own: OptionsOf<Name>) => void }[KindName] extends (
  own: infer All,
) => void
  ? All
  : never;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export const isKind = (name: unknown): name is KindName =>
  typeof name === 'string' && Object.hasOwn(KINDS, name);

export const kindOf = ({ kind }: { kind: KindName }): LightKind<Puzzle, object> => KINDS[kind];

export const byKind = <Value>(make: (kind: KindName) => Value) =>
  Object.fromEntries(KIND_NAMES.map((kind) => [kind, make(kind)])) as Record<KindName, Value>;

/** The same board under its kind's other rules, if it has any. */
export function withVariant(puzzle: Puzzle): Puzzle {
  const { variant } = kindOf(puzzle);
  return variant ? { ...puzzle, [variant.key]: true } : puzzle;
}
