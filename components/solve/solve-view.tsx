import { createMemo, createSignal, For, Show, untrack } from 'solid-js';
import { withoutEdges, type Cell } from '../../engine/doors/core';
import {
  edgesOfSolution,
  formatPuzzle,
  kindOf,
  variantOf,
  withVariant,
  type Game,
  type JobOutput,
  type Puzzle,
} from '../../engine/doors/kinds';
import { Board, Highlight } from '../board/board';
import { CellGrid, cellUnder, pointOf } from '../board/cell-grid';
import { blankSketch, resized, type Sketch } from '../editor/sketch';
import { isFinished } from '../games/games';
import { SIDE_LABELS } from '../generator/choice-fields';
import { Clues, Lines } from '../kinds/puzzle-layers';
import { PlayFrame } from '../play/player';
import type { PanelModel } from '../practice/model';
import { Screen } from '../practice/screen';
import { record, redo, startHistory, undo, type History } from '../state/history';
import { createQuery, failureOf, valueOf } from '../state/query';
import { Checkbox, IconButton, NumberField, Status, type Verdict } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { HistoryButtons } from '../ui/keys';

const FIRST_SIZE = { rows: 6, cols: 6 };

function verdictOf({ status, reason, needsVariant }: JobOutput<'assess'>, puzzle: Puzzle): Verdict {
  const titles = {
    unique: 'Exactly one answer',
    multiple: 'More than one answer',
    none: 'No answer',
    unproved: 'An answer, not proved to be the only one',
    limit: 'No answer was found in time',
    invalid: 'Not a valid board',
  };
  const cause = needsVariant ? `It has one if ${kindOf(puzzle).variant?.when}.` : reason?.message;
  const detail = status === 'multiple' ? 'Two of them differ in the lit cells.' : cause;
  return { tone: status === 'unique' ? 'good' : 'neutral', title: titles[status], detail };
}

/** An editor for a kind whose clues lie in cells, judged after every change. */
export function SetterView(props: { model: PanelModel }) {
  const model = untrack(() => props.model);
  const name = untrack(model.kind);
  const kind = kindOf({ kind: name });
  const setting = kind.setting!;
  const [sketches, setSketches] = model.sketches;
  const history = () => sketches()[name] ?? startHistory(blankSketch(FIRST_SIZE));
  const setHistory = (next: History<Sketch>) => setSketches({ ...sketches(), [name]: next });
  const sketch = createMemo(() => history().present);
  const edit = (next: Sketch) => setHistory(record(history(), next));
  const puzzle = createMemo(() => {
    const usual = setting.puzzleOf(sketch(), sketch().clues);
    return sketch().hasVariant ? withVariant(usual) : usual;
  });
  const [showsAnswer, setShowsAnswer] = createSignal(true);

  const assessing = createQuery(
    () => (setting.prompt(puzzle()) ? undefined : puzzle()),
    (puzzle, signal) => model.host.ask('assess', { puzzle }, signal),
  );
  const result = () => valueOf(assessing());
  const answers = createMemo(
    () => result()?.solutions.map((each) => edgesOfSolution(puzzle(), each)) ?? [],
  );
  function lit(): Cell[] {
    const [first = [], second] = answers();
    if (!second) return result()?.reason?.cells ?? [];
    return [...new Set([...withoutEdges(first, second), ...withoutEdges(second, first)].flat())];
  }
  const verdict = (): Verdict =>
    result()
      ? verdictOf(result()!, puzzle())
      : {
          tone: 'neutral',
          title: setting.prompt(puzzle()) ?? failureOf(assessing()) ?? 'Checking…',
        };

  function startFrom(game: Game) {
    const { puzzle } = game;
    edit({
      ...blankSketch(puzzle),
      clues: setting.cluesOf(puzzle),
      hasVariant: !!variantOf(puzzle),
    });
    if (isFinished(game)) return;
    // Its answer is now a tick away, and even the verdict on a change would help.
    setShowsAnswer(false);
    model.games.change(game.id, { helped: true });
  }

  function tap(cell: Cell | undefined) {
    const { clues } = sketch();
    if (cell !== undefined)
      edit({ ...sketch(), clues: clues.with(cell, setting.nextClue(clues, cell)) });
  }

  return (
    <Screen title={`Set a ${kind.name}`} model={model}>
      <div class="row sketch-controls">
        <For each={SIDE_LABELS}>
          {([key, label]) => (
            <NumberField
              label={label}
              stacked
              value={sketch()[key]}
              range={kind.sides}
              onChange={(length) => edit(resized(sketch(), { ...sketch(), [key]: length }))}
              onRefuse={model.problem.report}
            />
          )}
        </For>
        <span class="grow" />
        <HistoryButtons
          canUndo={history().past.length > 0}
          canRedo={history().future.length > 0}
          onUndo={() => setHistory(undo(history()))}
          onRedo={() => setHistory(redo(history()))}
        />
        <IconButton icon="bin" label="Clear" onClick={() => edit(blankSketch(sketch()))} />
      </div>
      <p class="small">{setting.howTo}</p>
      <div class="player sketch">
        <PlayFrame size={sketch()}>
          <Board size={sketch()}>
            <Highlight size={sketch()} cells={lit()} />
            <Lines puzzle={puzzle()} lines={(showsAnswer() && answers()[0]) || []} />
            <Clues puzzle={puzzle()} />
          </Board>
          <CellGrid
            size={sketch()}
            label="Board"
            describe={(cell) => kind.describeCell(puzzle(), cell)}
            onActivate={tap}
            handlers={{ onClick: (event) => tap(cellUnder(sketch(), pointOf(sketch(), event))) }}
          />
        </PlayFrame>
      </div>
      <div class="row verdict">
        <Status verdict={verdict()} />
        <Show when={result()?.difficulty}>{(level) => <span class="badge">{level()}</span>}</Show>
      </div>
      <Show when={(sketch().hasVariant || result()?.needsVariant) && kind.variant}>
        {(variant) => (
          <Checkbox
            label={variant().allow}
            checked={!!sketch().hasVariant}
            onChange={(hasVariant) => edit({ ...sketch(), hasVariant })}
          />
        )}
      </Show>
      <Show when={!setting.prompt(puzzle())}>
        <div class="row wraps">
          <Checkbox label="Show answer" checked={showsAnswer()} onChange={setShowsAnswer} />
          <CopyButton label="Copy puzzle" text={() => formatPuzzle(puzzle())} />
          <button
            type="button"
            class="primary grow"
            onClick={() => model.take(puzzle(), { helped: true })}
          >
            Play it
          </button>
        </div>
      </Show>
      <Show when={model.game()}>
        {(game) => (
          <button type="button" class="quiet" onClick={() => startFrom(game())}>
            Start from the puzzle in play
          </button>
        )}
      </Show>
    </Screen>
  );
}
