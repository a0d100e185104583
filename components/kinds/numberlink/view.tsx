import { For } from 'solid-js';
import { clueCells, Drawing } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.37;
/** As many as view.css defines. No more hues than these stay apart for all eyes, so later pairs add a pattern. */
const [HUES, PATTERNS] = [7, 4];
const hueOf = (pair: number) => `hue-${pair % HUES}`;
const patternOf = (pair: number) => `pattern-${Math.floor(pair / HUES) % PATTERNS}`;

export const numberlinkView: KindView<PuzzleOf<'numberlink'>> = {
  clueRadius: RADIUS,
  Clues: (props) => (
    <For each={clueCells(props.draft)}>
      {(cell) => {
        const pair = () => props.draft.clues[cell]! - 1;
        return (
          <Disc
            class={`link-end ${hueOf(pair())} ${patternOf(pair())}`}
            at={centreOf(props.draft, cell)}
            radius={RADIUS}
            label={pair() + 1}
          />
        );
      }}
    </For>
  ),
  /** A path takes the colour of its number. */
  groupsOf(puzzle, lines) {
    const drawing = new Drawing(puzzle, lines);
    return puzzle.pairs.flatMap((ends, pair) => {
      const arms = ends.map((end) => drawing.follow(end)).filter((path) => path.length > 1);
      // A finished path is drawn once, so that its pattern does not fill its own gaps.
      const paths = arms[0]?.at(-1) === ends[1] ? arms.slice(0, 1) : arms;
      const inlay = pair < HUES ? [] : [{ class: `inlay ${patternOf(pair)}`, paths }];
      return [{ class: hueOf(pair), paths }, ...inlay];
    });
  },
};
