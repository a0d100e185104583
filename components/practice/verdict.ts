import { kindOf } from '../../engine/doors/kinds';
import { bestTimeKey } from '../library/games';
import { formatTime } from '../state/clock';
import type { Verdict } from '../ui/status';
import type { PanelModel } from './model';
import type { Sitting } from './sitting';

/** The line under the board. */
export function verdictOn(sitting: Sitting, model: PanelModel): Verdict {
  const { solved, broken, unfilled } = sitting.standing();
  const { showsBrokenRules, drawsFreely } = model.preferences();
  const best = model.bestTimes()[bestTimeKey(sitting.game()) ?? ''];
  const bestTime = best === undefined ? undefined : `Best time: ${formatTime(best)}`;
  if (solved) {
    const helped = sitting.game().helped
      ? 'Best times count only without help, on a first try.'
      : bestTime;
    const detail = sitting.isRecord() ? 'A new best time.' : helped;
    return { tone: 'good', title: `Solved in ${formatTime(sitting.seconds())}`, detail };
  }
  if (sitting.game().isPaused) return { tone: 'neutral', title: 'Paused' };
  if (broken[0] && showsBrokenRules) return { tone: 'warning', title: broken[0].message };
  if (unfilled) return { tone: 'warning', title: unfilled };
  if (sitting.game().isUnchecked)
    return { tone: 'neutral', title: 'Checking that it has one answer…' };
  const kind = kindOf(sitting.puzzle);
  const howTo =
    kind.playerPath && !drawsFreely
      ? 'Drag from the 1. Tap the line to cut it back.'
      : 'Drag to draw. Tap a grid line to cross it out.';
  return { tone: 'neutral', title: bestTime ?? howTo };
}
