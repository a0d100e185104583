import type { JSX } from 'solid-js';
import type { Cell, Edge } from '../../engine/doors/core';

/** How one kind is drawn on the board. */
export interface KindView<P> {
  Clues(props: { puzzle: P }): JSX.Element;
  /** Where paths differ in looks: each look's class, and the paths along `lines` that have it. */
  groupsOf?(puzzle: P, lines: Edge[]): { class: string; paths: Cell[][] }[];
}
