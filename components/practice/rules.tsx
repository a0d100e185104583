import { edgesOfSolution } from '../../engine/geometry';
import type { KindName } from '../../engine/puzzle';
import { PuzzlePicture } from '../board/puzzle-layers';
import { RULES } from './rule-book';

export function Rules(props: { kind: KindName }) {
  const rules = () => RULES[props.kind];
  return (
    <div class="rules row">
      <PuzzlePicture
        puzzle={rules().puzzle}
        lines={edgesOfSolution(props, rules().solution)}
        label="A small solved example"
      />
      <p>{rules().text}</p>
    </div>
  );
}
