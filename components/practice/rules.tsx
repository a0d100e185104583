import { edgesOfSolution } from '../../engine/geometry';
import type { KindName } from '../../engine/puzzle';
import { PuzzlePicture } from '../board/puzzle-layers';
import { RULES } from './rule-book';

export function Rules(props: { kind: KindName }) {
  return (
    <div class="rules row">
      <Example kind={props.kind} label="A small solved example" />
      <p>{RULES[props.kind].text}</p>
    </div>
  );
}

/** The rule book's puzzle, with its answer or only the first `drawn` steps of it. */
export function Example(props: { kind: KindName; label: string; drawn?: number }) {
  const lines = () => edgesOfSolution(props, RULES[props.kind].solution).slice(0, props.drawn);
  return <PuzzlePicture puzzle={RULES[props.kind].puzzle} lines={lines()} label={props.label} />;
}
