import { createEffect, createMemo, createSignal, Show, untrack } from 'solid-js';
import { joinMarks, withoutMarks, type Marks } from '../../engine/doors/core';
import type { Exercise } from '../../engine/doors/kinds';
import { framesOf, toldFramesOf } from '../hints/frames';
import { FrameLayer } from '../hints/hint-layer';
import { StepButtons } from '../hints/step-buttons';
import { Player } from '../player/player';
import { Status, type Verdict } from '../ui/controls';
import { judge, type Outcome } from './judge';

const VERDICTS: Record<Outcome, Verdict> = {
  open: { tone: 'neutral', title: 'Use it to draw a line at the lit cells.' },
  wrong: { tone: 'warning', title: 'That is not in the answer, so it was taken off. Try again.' },
  elsewhere: {
    tone: 'neutral',
    title: 'That is right, but it is not what this technique gives at the lit cells.',
  },
  crossed: { tone: 'neutral', title: 'That way is closed, yes. Now which line follows?' },
  solved: { tone: 'good', title: 'Right.' },
};

export function ExerciseView(props: { exercise: Exercise; onSolved: () => void }) {
  const exercise = untrack(() => props.exercise);
  const { puzzle, hint } = exercise;
  const where = { ...framesOf(hint, undefined)[0]!, lit: exercise.lit };
  const told = toldFramesOf(hint);
  const [marks, setMarks] = createSignal(exercise.marks);
  const [outcome, setOutcome] = createSignal<Outcome>('open');
  /** Which frame of the explanation is showing, once it has been asked for. */
  const [place, setPlace] = createSignal<number>();
  const frame = createMemo(() => told[place() ?? -1]);

  let region!: HTMLDivElement;
  createEffect(() => frame() && region.scrollIntoView({ block: 'nearest' }));

  function onMove(next: Marks) {
    const verdict = judge(exercise, withoutMarks(next, marks()));
    if (outcome() === 'solved') return;
    setPlace(undefined);
    // The given marks cannot be rubbed out.
    if (verdict !== 'wrong')
      setMarks(joinMarks(exercise.marks, withoutMarks(next, exercise.marks)));
    if (setOutcome(verdict) === 'solved') props.onSolved();
  }

  return (
    <>
      <Player
        puzzle={puzzle}
        marks={frame() ? exercise.marks : marks()}
        showsBrokenRules={false}
        drawsFreely
        layer={(own) => (
          <FrameLayer puzzle={puzzle} frame={frame() ?? where}>
            {own.children}
          </FrameLayer>
        )}
        solved={false}
        now={() => 0}
        onMove={(stages) => onMove(stages.at(-1)!.marks)}
      />
      <div class="row standing">
        <Status verdict={VERDICTS[outcome()]} />
        <button
          type="button"
          aria-pressed={!!frame()}
          onClick={() => setPlace(frame() ? undefined : 0)}
        >
          {outcome() === 'solved' ? 'Why?' : 'Show me'}
        </button>
      </div>
      <div class="hint-region" aria-live="polite" ref={region}>
        <Show when={frame()}>
          {(shown) => (
            <div class="note hint-note telling" role="note">
              <p class="sentence">{shown().message}</p>
              <StepButtons place={place()!} count={told.length} onChange={setPlace} />
            </div>
          )}
        </Show>
      </div>
    </>
  );
}
