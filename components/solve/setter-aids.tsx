import { createEffect, createSignal, For, Show } from 'solid-js';
import { counted } from '../../engine/doors/core';
import type { Draft } from '../../engine/doors/kinds';
import { CasedLine } from '../board/board';
import { centreOf, midpointOf } from '../board/shapes';
import { noteHelp } from '../help/helped';
import type { Help, HelpHost } from '../help/session';
import { AroundClues } from '../kinds/puzzle-layers';
import { createQuery, failureOf, valueOf, type Query } from '../state/query';
import { Checkbox } from '../ui/controls';

type SetterAids = ReturnType<typeof createSetterAids>;

/** What the clues force and which are spare, worked out again at each change for as long as they are wanted. */
export function createSetterAids(host: HelpHost, help: Help) {
  const [showsForced, setShowsForced] = createSignal(false);
  const [showsSpare, setShowsSpare] = createSignal(false);
  const forced = createQuery(
    () => (showsForced() && help.answers().length > 0 ? help.puzzle() : undefined),
    (puzzle, signal) => host.ask('forced', { puzzle }, signal),
  );
  const spare = createQuery(
    () => (showsSpare() && help.status() === 'unique' ? help.puzzle() : undefined),
    (puzzle, signal) => host.ask('spare', { puzzle }, signal),
  );
  // Full storage is reported by the editor's own write.
  createEffect(() => valueOf(forced()) && noteHelp(host, help.puzzle()!).catch(() => {}));
  const hide = () => [setShowsForced(false), setShowsSpare(false)];
  return { showsForced, setShowsForced, showsSpare, setShowsSpare, forced, spare, hide };
}

export function SetterLayer(props: { aids: SetterAids; draft: Draft }) {
  function spots() {
    const { cells = [], walls = [] } = valueOf(props.aids.spare()) ?? {};
    return [
      ...cells.map((cell) => ({ ...centreOf(props.draft, cell), radius: 0.45 })),
      ...walls.map((wall) => ({ ...midpointOf(props.draft, wall), radius: 0.2 })),
    ];
  }
  return (
    <>
      <AroundClues draft={props.draft}>
        <CasedLine
          class="forced"
          size={props.draft}
          strokes={valueOf(props.aids.forced())?.lines ?? []}
        />
      </AroundClues>
      <For each={spots()}>
        {({ x, y, radius }) => <circle class="spare" cx={x} cy={y} r={radius} />}
      </For>
    </>
  );
}

/** Why an aid has no result. */
const waitingNote = (query: Query<unknown>, needs: string) =>
  failureOf(query) ??
  (query.state === 'idle' ? `This needs a board with ${needs}.` : 'Working it out…');

const caveat = ({ isComplete }: { isComplete: boolean }) =>
  isComplete ? '' : ' The search ran out, so there may be more.';

export function SetterNotes(props: { aids: SetterAids; help: Help }) {
  function forcedNote() {
    const found = valueOf(props.aids.forced());
    if (!found) return waitingNote(props.aids.forced(), 'an answer');
    if (props.help.status() === 'unique') return 'The clues force the whole answer.';
    return `${counted(found.lines.length, 'line')} found in every answer.${caveat(found)}`;
  }

  function spareNote() {
    const found = valueOf(props.aids.spare());
    if (!found) return waitingNote(props.aids.spare(), 'exactly one answer');
    const count = found.cells.length + found.walls.length;
    if (count === 0)
      return found.isComplete ? 'Every clue is needed.' : `None was found.${caveat(found)}`;
    return props.help.puzzle()?.kind === 'numberlink'
      ? `Two ringed numbers side by side can go, which joins their paths.${caveat(found)}`
      : `${counted(count, 'clue')} ringed. Any one can go, and one answer is left.${caveat(found)}`;
  }

  return (
    <>
      <Aid
        label="Show what the clues force"
        checked={props.aids.showsForced()}
        onChange={props.aids.setShowsForced}
        note={forcedNote()}
      />
      <Aid
        label="Ring the spare clues"
        checked={props.aids.showsSpare()}
        onChange={props.aids.setShowsSpare}
        note={spareNote()}
      />
      <p class="small">
        <Show
          when={props.help.difficulty()}
          fallback="Once it has one answer under the usual rules, its level and techniques show here."
        >
          It is <b>{props.help.difficulty()}</b>, and needs: {props.help.needs().join(', ')}.
        </Show>
      </p>
    </>
  );
}

/** An aid's checkbox, and what it has found while it is on. */
function Aid(props: {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  note: string;
}) {
  return (
    <>
      <Checkbox label={props.label} checked={props.checked} onChange={props.onChange} />
      <Show when={props.checked}>
        <p class="small" aria-live="polite">
          {props.note}
        </p>
      </Show>
    </>
  );
}
