import type { Reason } from '../core/reason';
import type { Block } from './block';
import type { Source } from './source';
import type { Sizing } from '../core/validate';
import type { Table } from './table';

export type Json = Record<string, unknown>;

/** An object has this shape if it has every key of one signature. */
export interface JsonShape<P> {
  signatures: string[][];
  read(json: Json): P;
}

/** How one kind is read from text. Its functions throw `Refused` at what they cannot read. */
export interface Reader<P> extends Sizing {
  /** Finds the kind's name in a title. */
  title: RegExp;
  /** The keys of its clues in the engine's own JSON. */
  clueKeys: string[];
  hasWalls?: boolean;
  /** How much a table looks like this kind, from 0 (never try it) to 1. */
  likelihood(table: Table): number;
  fromTable(table: Table): P;
  /** The other rules that a text may state, by their name or by their key at the end of a link. */
  variant?: { key: string; name: string; rule: string };
  /** How its boards are written on puzz.link. */
  link?: {
    types: string[];
    /** By type: the flags that ask for the kind's own variant. */
    variantFlags?: Record<string, string[]>;
    /** A token for each cell, until there are enough or the body has a fault, and the length of what gave them. */
    read(body: string, cellCount: number): { tokens: string[]; length: number };
    /** Whether these tokens have no more cells than a writer would give. */
    endsAtLastCell(tokens: string[], cellCount: number): boolean;
    /** Why a character cannot be read. */
    refuse(character: string): Reason;
  };
  /** Other programs' JSON. */
  json?: JsonShape<P>;
  /** Any formats that are the kind's alone. */
  formats?: ((source: Source) => Block<P>[])[];
}

export const withVariantOf = <P>({ variant }: Reader<P>, puzzle: P): P =>
  variant ? { ...puzzle, [variant.key]: true } : puzzle;
