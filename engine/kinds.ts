import type { Kind } from './kind';
import { numberlink } from './numberlink/kind';
import { pearl } from './pearl/kind';
import type { Puzzle } from './puzzle';
import { zip } from './zip/kind';

export const KINDS: { [P in Puzzle as P['kind']]: Kind<P> } = { numberlink, pearl, zip };

export const kindOf = (puzzle: Puzzle): Kind<Puzzle> => KINDS[puzzle.kind];

export const isKind = (name: unknown) => typeof name === 'string' && Object.hasOwn(KINDS, name);
