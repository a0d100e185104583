import type { Sizing } from '../core/validate';
import type { Table } from './table';

export type Json = Record<string, unknown>;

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
  /** Its names on puzz.link, and the token that a link's body gives each cell. */
  link?: {
    types: string[];
    tokensOf(body: string, cellCount: number): string[];
    /** Whether a body gives every cell, and nothing more. */
    isWhole(body: string, cellCount: number): boolean;
  };
  /** Other programs' JSON. An object is in it if it has every key of one signature. */
  json?: { signatures: string[][]; read(json: Json): P };
  /** Any format that is the kind's alone. Gives nothing if the text is not in it. */
  fromOwnFormat?(text: string): P | undefined;
  /** Finds the row of text that begins a puzzle in such a format. */
  ownStart?: RegExp;
}
