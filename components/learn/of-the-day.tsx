import { dequal } from 'dequal';
import { createMemo, createSignal, onCleanup, untrack } from 'solid-js';
import { nameOf, optionsOfTheDay } from '../../engine/doors/kinds';
import type { PanelModel } from '../panel-state/model';
import { formatTime } from '../state/clock';

/** One timer set for midnight would miss it if the computer slept, or changed its time zone. */
const LOOK_MS = 1000;

/** The year, month and day where the user is, as they turn over. */
function createToday() {
  const dateOf = (now: Date) => [now.getFullYear(), now.getMonth() + 1, now.getDate()] as const;
  const [today, setToday] = createSignal(dateOf(new Date()), { equals: dequal });
  const timer = setInterval(() => setToday(dateOf(new Date())), LOOK_MS);
  onCleanup(() => clearInterval(timer));
  return today;
}

export function OfTheDay(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const today = createToday();
  const options = () => optionsOfTheDay(model.kind(), ...today());
  const begun = createMemo(() =>
    model.games.started().findLast((game) => dequal(game.options, options())),
  );
  const time = () => begun()?.finishedIn;
  const play = () => (begun() ? model.resume(begun()!) : model.generate(options(), options().seed));
  return (
    <div class="note row wraps offer">
      <p class="grow">
        {nameOf(options())} · {options().difficulty}
        <span class="small">
          {time() === undefined ? 'Harder as the week goes on' : `Solved in ${formatTime(time()!)}`}
        </span>
      </p>
      <button type="button" onClick={play}>
        Puzzle of the day
      </button>
    </div>
  );
}
