import type { ParentProps } from 'solid-js';
import type { Marks } from '../../engine/doors/core';
import type { Puzzle } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { Clues, OwnMarks } from '../kinds/puzzle-layers';
import type { HintFrame } from './frames';
import { FrameLayer } from './hint-layer';

/** A position that is only looked at, with a frame of a hint on it. Children lie over its marks. */
export function FramePicture(
  props: ParentProps<{ puzzle: Puzzle; marks: Marks; frame?: HintFrame; label: string }>,
) {
  return (
    <Board size={props.puzzle} label={props.label}>
      <FrameLayer size={props.puzzle} frame={props.frame}>
        <OwnMarks puzzle={props.puzzle} marks={props.marks} />
        {props.children}
      </FrameLayer>
      <Clues puzzle={props.puzzle} />
    </Board>
  );
}
