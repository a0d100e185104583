import { For, Show, type ParentProps } from 'solid-js';
import { formatPath, type ZipPuzzle } from '../../engine/doors/daily';
import { HintButton, HintNote } from '../hints/hint-note';
import { IconButton, Segments, Status, type Verdict } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { Moves, ReplaySlider } from './replay';
import type { SolutionModel } from './session';

const PATHS = [
  [0, 'First path'],
  [1, 'Second path'],
] as const;

interface SolutionViewProps {
  solution: SolutionModel;
  verdict: Verdict;
  onFix: (puzzle: ZipPuzzle) => void;
  /** Keeps the fixes folded away, for a board that may only be unfinished. */
  foldFixes?: boolean;
}

/** The solution view of the overlay and the popup. Children are further buttons for its last row. */
export function SolutionView(props: ParentProps<SolutionViewProps>) {
  const view = () => props.solution;

  function moreLabel() {
    const more = view().more();
    if (view().puzzle()?.numbers.includes(more.at(-1)!)) return 'One more number';
    return more.length === 1 ? 'One more move' : `${more.length} more moves`;
  }
  const showsPath = () => view().path().length > 1 && !view().hints.isActive();

  return (
    <>
      <div class="row verdict">
        <Status verdict={props.verdict} />
        <Show when={view().difficulty()}>
          <span class="badge" title="From the techniques that this board needs">
            {view().difficulty()}
          </span>
        </Show>
      </div>
      <Show when={view().openEnded()}>
        {(puzzle) => (
          <div class="row wraps">
            <p class="small grow">
              There is one if the line may go on past it, as in some Zip games.
            </p>
            <button type="button" class="primary grow" onClick={() => props.onFix(puzzle())}>
              Allow an open end
            </button>
          </div>
        )}
      </Show>
      {/* Above all that grows and shrinks, so that a button can be pressed again where it was. */}
      <div class="row wraps actions">
        <Show when={view().paths().length > 0}>
          <HintButton
            primary={view().reveal() === 'hints' || view().hints.isActive()}
            onClick={view().hints.request}
          />
        </Show>
        <Show when={view().path().length > 1 && view().hints.isActive()}>
          <button type="button" class="grow" onClick={() => view().hints.dismiss()}>
            Back to the path
          </button>
        </Show>
        <Show when={showsPath()}>
          <Show
            when={view().more().length > 0}
            fallback={
              <CopyButton
                label="Copy solution"
                text={() => formatPath(view().puzzle()!, view().path())}
              />
            }
          >
            <button type="button" class="grow" onClick={() => view().showMore()}>
              {moreLabel()}
            </button>
          </Show>
        </Show>
        {props.children}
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
        <ReplaySlider replay={view().replay}>
          <IconButton
            icon="beads"
            label="Number the cells"
            pressed={view().beads[0]()}
            onClick={() => view().beads[1](!view().beads[0]())}
          />
        </ReplaySlider>
        <Moves
          path={view().path()}
          numbers={view().puzzle()?.numbers ?? []}
          place={view().place()}
          replay={view().replay}
        />
      </Show>
      <TurnBack solution={view()} />

      <HintNote hints={view().hints} />
      <Show when={view().fixes().length > 0}>
        <details class="yields" open={!props.foldFixes}>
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

/** All that a folded card keeps: Hint, or else why there is none. */
export function FoldedSolution(props: { solution: SolutionModel; verdict: Verdict }) {
  return (
    <>
      <Show
        when={props.solution.paths().length > 0}
        fallback={<Status verdict={{ ...props.verdict, detail: undefined }} />}
      >
        <div class="row actions">
          <HintButton onClick={props.solution.hints.request} />
        </div>
      </Show>
      <HintNote hints={props.solution.hints} />
    </>
  );
}

function TurnBack(props: { solution: SolutionModel }) {
  const count = () => props.solution.wrongTurn().length - 1;
  return (
    <Show when={count() > 0 && !props.solution.hints.isActive()}>
      <p class="turn-back" role="alert">
        Wrong turn: go back {count()} {count() === 1 ? 'cell' : 'cells'}.
      </p>
    </Show>
  );
}
