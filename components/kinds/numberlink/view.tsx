import { Index } from 'solid-js';
import { Drawing } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

/** As many as view.css defines. No more hues than these stay apart for all eyes, so later pairs add a pattern. */
const [HUES, PATTERNS] = [7, 4];
const hueOf = (pair: number) => `hue-${pair % HUES}`;
const patternOf = (pair: number) => `pattern-${Math.floor(pair / HUES) % PATTERNS}`;

export const numberlinkView: KindView<PuzzleOf<'numberlink'>> = {
  Clues: (props) => (
    <Index each={props.puzzle.pairs.flat()}>
      {(cell, end) => (
        <Disc
          class={`link-end ${hueOf(end >> 1)} ${patternOf(end >> 1)}`}
          at={centreOf(props.puzzle, cell())}
          radius={0.37}
          label={(end >> 1) + 1}
        />
      )}
    </Index>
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
