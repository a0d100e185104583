import { For, Show, type ParentProps } from 'solid-js';
import { formatPath, type ZipPuzzle } from '../../engine/doors/daily';
import type { Hint } from '../../engine/doors/kinds';
import { CopyButton, Segments } from '../controls';
import type { Query } from '../query';
import { HintButton, HintNote } from './hint-note';
import { Moves, StepSlider } from './steps';
import { Status, type Verdict } from './verdict';
import type { Walkthrough } from './walkthrough';

const PATHS = [
  [0, 'First path'],
  [1, 'Second path'],
] as const;

interface ResultProps {
  walkthrough: Walkthrough;
  verdict: Verdict;
  onFix: (puzzle: ZipPuzzle) => void;
  /** Keeps the fixes folded away, for a board that may only be unfinished. */
  foldFixes?: boolean;
}

/** The result view of the overlay and the popup. Children are further buttons for its last row. */
export function Result(props: ParentProps<ResultProps>) {
  const view = () => props.walkthrough;
  let actions!: HTMLDivElement;
  const showsPath = () => view().path().length > 1 && !view().coach.isActive();
  const hint = (): Query<Hint> => {
    const value = view().coach.hint();
    return value ? { state: 'done', value } : view().coach.query();
  };

  function skipAhead() {
    // The button that was pressed is about to go, so Hint takes the focus.
    actions.querySelector('button')?.focus();
    view().coach.skipAhead();
  }

  return (
    <>
      <div class="row verdict">
        <Status verdict={props.verdict} />
        <Show when={view().difficulty()}>
          <span class="badge" title="From the deepest kind of step that this board needs">
            {view().difficulty()}
          </span>
        </Show>
      </div>
      <Show when={showsPath()}>
        <Show when={view().paths().length > 1}>
          <Segments
            label="Which path"
            options={PATHS}
            value={view().chosen()}
            onChange={view().choose}
          />
        </Show>
        <StepSlider replay={view().replay} />
        <Moves
          path={view().path()}
          numbers={view().puzzle()?.numbers ?? []}
          step={view().replay.step()}
        />
      </Show>
      <div class="row wraps actions" ref={actions}>
        <Show when={view().paths().length > 0}>
          <HintButton
            primary={view().reveal() === 'hints' || view().coach.isActive()}
            onClick={view().coach.request}
          />
        </Show>
        <Show when={view().path().length > 1 && view().coach.isActive()}>
          <button type="button" class="grow" onClick={() => view().coach.dismiss()}>
            Back to the path
          </button>
        </Show>
        <Show when={showsPath()}>
          <Show
            when={view().hasMore()}
            fallback={
              <CopyButton
                label="Copy solution"
                text={() => formatPath(view().puzzle()!, view().path())}
              />
            }
          >
            <button type="button" class="grow" onClick={() => view().showMore()}>
              One more number
            </button>
          </Show>
        </Show>
        {props.children}
      </div>
      <HintNote hint={hint()} onDismiss={view().coach.dismiss}>
        <Show when={view().coach.isElsewhere()}>
          <button type="button" class="quiet" onClick={skipAhead}>
            Skip to my next move
          </button>
        </Show>
      </HintNote>
      <Show when={view().fixes().length > 0}>
        <details open={!props.foldFixes}>
          <summary class="small">Changes that give exactly one path</summary>
          <div class="stack fixes">
            <For each={view().fixes()}>
              {(fix) => (
                <button
                  type="button"
                  onClick={() => props.onFix(fix.puzzle)}
                  onPointerEnter={() => view().preview(fix)}
                  onFocus={() => view().preview(fix)}
                  onPointerLeave={() => view().preview(undefined)}
                  onBlur={() => view().preview(undefined)}
                >
                  {fix.description}
                </button>
              )}
            </For>
          </div>
        </details>
      </Show>
    </>
  );
}
