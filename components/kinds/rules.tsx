import type { JSX } from 'solid-js';
import { edgesOfSolution, kindOf, type KindName } from '../../engine/doors/kinds';
import { PuzzlePicture } from './puzzle-layers';

export function Rules(props: { kind: KindName; children?: JSX.Element }) {
  return (
    <div class="rules row">
      <Example kind={props.kind} label="A small solved example" />
      <p>{props.children ?? kindOf(props).howToPlay}</p>
    </div>
  );
}

/** A kind's example, with its answer or only the first `drawn` lines of it. */
export function Example(props: { kind: KindName; label: string; drawn?: number }) {
  const lines = () => edgesOfSolution(props, kindOf(props).example.solution).slice(0, props.drawn);
  return (
    <PuzzlePicture puzzle={kindOf(props).example.puzzle} lines={lines()} label={props.label} />
  );
}
