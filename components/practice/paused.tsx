import type { Size } from '../../engine/doors/core';
import { Board } from '../board/board';
import { Icon } from '../ui/icons';
import { PlayFrame } from './player';

/** A blank board in the place of the real one. */
export function Paused(props: { size: Size; onResume: () => void }) {
  return (
    <div class="player paused">
      <PlayFrame size={props.size}>
        <Board size={props.size} />
      </PlayFrame>
      <button type="button" class="primary" onClick={() => props.onResume()}>
        <Icon name="play" />
        Resume
      </button>
    </div>
  );
}
