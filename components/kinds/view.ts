import type { JSX } from 'solid-js';
import type { Cell, Edge } from '../../engine/doors/core';
import type { Draft } from '../../engine/doors/kinds';

/** How one kind is drawn on the board. */
export interface KindView<P> {
  Clues(props: { draft: Draft }): JSX.Element;
  /** For someone who is stuck: a few deductions, simplest first, each with a title. */
  tips: [title: string, text: string][];
  /** In cells. */
  clueRadius: number;
  /** Where one line is drawn in pieces that must not close early: each piece, with a hue of its own. */
  piecesOf?(puzzle: P, lines: Edge[]): { hue: string; cells: Cell[] }[];
  /** Where paths differ in style: each style's class, and the paths along `lines` that have it. */
  groupsOf?(puzzle: P, lines: Edge[]): { class: string; hue?: string; paths: Cell[][] }[];
}
