import { createMemo, For, Index, Match, Switch } from 'solid-js';
import { Drawing } from '../../engine/drawing';
import { edgesOfPath, withoutEdges } from '../../engine/geometry';
import type { Cell, Edge, Puzzle } from '../../engine/puzzle';
import { Board, Disc } from './board';
import { centreOf, strokesOf } from './shapes';
import { ZipClues } from './zip-clues';

/** As many as puzzles.css defines. */
const HUES = 9;
const hueOf = (pair: number) => `hue-${pair % HUES}`;

export function Clues(props: { puzzle: Puzzle }) {
  const pearls = (cells: Cell[], colour: string) => (
    <For each={cells}>
      {(cell) => (
        <circle
          class={`pearl ${colour}`}
          cx={centreOf(props.puzzle, cell).x}
          cy={centreOf(props.puzzle, cell).y}
          r="0.3"
        />
      )}
    </For>
  );
  return (
    <Switch>
      <Match when={props.puzzle.kind === 'zip' && props.puzzle}>
        {(zip) => <ZipClues board={zip()} />}
      </Match>
      <Match when={props.puzzle.kind === 'pearl' && props.puzzle}>
        {(pearl) => (
          <>
            {pearls(pearl().white, 'white')}
            {pearls(pearl().black, 'black')}
          </>
        )}
      </Match>
      <Match when={props.puzzle.kind === 'numberlink' && props.puzzle}>
        {(links) => (
          <Index each={links().pairs.flat()}>
            {(cell, end) => (
              <Disc
                class={`link-end ${hueOf(end >> 1)}`}
                at={centreOf(links(), cell())}
                radius={0.37}
                label={(end >> 1) + 1}
              />
            )}
          </Index>
        )}
      </Match>
    </Switch>
  );
}

/** A player's lines, or an answer's. In Numberlink a path takes the colour of its number. */
export function Lines(props: { puzzle: Puzzle; lines: Edge[] }) {
  const owned = createMemo(() => {
    if (props.puzzle.kind !== 'numberlink') return [];
    const drawing = new Drawing(props.puzzle, props.lines);
    return props.puzzle.pairs.map((pair) => pair.map((end) => drawing.follow(end)));
  });
  const loose = () => withoutEdges(props.lines, owned().flat().flatMap(edgesOfPath));
  return (
    <g class={`lines ${props.puzzle.kind}`}>
      <path d={strokesOf(props.puzzle, loose())} />
      <Index each={owned()}>
        {(paths, pair) => (
          <path
            class={hueOf(pair)}
            d={strokesOf(
              props.puzzle,
              paths().filter((path) => path.length > 1),
            )}
          />
        )}
      </Index>
    </g>
  );
}

/** A puzzle that is only looked at: in the rules, on paper, or in a saved image. */
export function PuzzlePicture(props: { puzzle: Puzzle; lines?: Edge[]; label: string }) {
  return (
    <Board size={props.puzzle} label={props.label}>
      <Lines puzzle={props.puzzle} lines={props.lines ?? []} />
      <Clues puzzle={props.puzzle} />
    </Board>
  );
}
