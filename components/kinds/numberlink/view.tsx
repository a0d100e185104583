import { Index } from 'solid-js';
import { Drawing } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

/** As many as view.css defines. */
const HUES = 9;
const hueOf = (pair: number) => `hue-${pair % HUES}`;

export const numberlinkView: KindView<PuzzleOf<'numberlink'>> = {
  Clues: (props) => (
    <Index each={props.puzzle.pairs.flat()}>
      {(cell, end) => (
        <Disc
          class={`link-end ${hueOf(end >> 1)}`}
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
    return puzzle.pairs.map((ends, pair) => ({
      class: hueOf(pair),
      paths: ends.map((end) => drawing.follow(end)).filter((path) => path.length > 1),
    }));
  },
};
