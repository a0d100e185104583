import { edgesOfSolution, kindOf, type KindName } from '../../engine/doors/kinds';
import { PuzzlePicture } from './puzzle-layers';

export function Rules(props: { kind: KindName }) {
  const example = () => kindOf(props).example;
  return (
    <div class="rules row">
      <PuzzlePicture
        puzzle={example().puzzle}
        lines={edgesOfSolution(props, example().solution)}
        label="A small solved example"
      />
      <p>{kindOf(props).howToPlay}</p>
    </div>
  );
}
