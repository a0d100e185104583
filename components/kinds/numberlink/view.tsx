import { For } from 'solid-js';
import { clueCells, Drawing, labelOf, lightnessOf, parseHex } from '../../../engine/doors/core';
import type { PuzzleOf } from '../../../engine/doors/kinds';
import { Disc } from '../../board/board';
import { centreOf } from '../../board/shapes';
import type { KindView } from '../view';

const RADIUS = 0.37;
/** As many as view.css defines. No more hues than these stay apart for all eyes, so later pairs add a pattern. */
const [HUES, PATTERNS] = [7, 4];
const hueOf = (pair: number) => `hue-${pair % HUES}`;
const patternOf = (pair: number) => `pattern-${Math.floor(pair / HUES) % PATTERNS}`;
const dotOf = (colour: string) => (lightnessOf(parseHex(colour)) > 0.5 ? 'dot pale' : 'dot');

export const numberlinkView: KindView<PuzzleOf<'numberlink'>> = {
  tips: [
    ['Corners first.', 'An empty cell with only two ways out uses both.'],
    ['Make no U-turn.', 'Makers seldom let a path run beside itself.'],
    ['Keep pairs together.', 'Don’t wall one end off from the other.'],
    ['Count the gaps.', 'Each path that must cross a narrow place needs a cell there.'],
  ],
  clueRadius: RADIUS,
  Clues: (props) => (
    <For each={clueCells(props.draft)}>
      {(cell) => {
        const pair = () => props.draft.clues[cell]! - 1;
        const colour = () => props.draft.colours?.[pair()];
        const look = () => (colour() ? dotOf(colour()!) : `${hueOf(pair())} ${patternOf(pair())}`);
        return (
          <Disc
            class={`link-end ${look()}`}
            hue={colour()}
            at={centreOf(props.draft, cell)}
            radius={RADIUS}
            label={labelOf(pair() + 1, props.draft.labels)}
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
      const hue = puzzle.colours?.[pair];
      if (hue)
        return [
          { class: 'casing', paths },
          { class: '', hue, paths },
        ];
      const inlay = pair < HUES ? [] : [{ class: `inlay ${patternOf(pair)}`, paths }];
      return [{ class: hueOf(pair), paths }, ...inlay];
    });
  },
};
