import { createSignal, Show, type ParentProps } from 'solid-js';
import type { Size } from '../../engine/doors/core';
import {
  draftOf,
  emptyDraft,
  EXAMPLE,
  lowestFreeNumber,
  resize,
  withOpenEnd,
  ZIP_SIZING,
  type Draft,
} from '../../engine/doors/daily';
import { formatVariant } from '../../engine/doors/kinds';
import { record, redo, undo, type History } from '../state/history';
import { Checkbox, NumberField, Segments, type Verdict } from '../ui/controls';
import { HistoryButtons } from '../ui/keys';
import { DoubtedPicture, DoubtMarks, type DoubtedReading } from './doubts';
import { EditorBoard, type Tool } from './editor-board';
import { createTyping } from './typing';

const TOOLS = [
  ['numbers', 'Place numbers'],
  ['walls', 'Add walls'],
] as const;

const ADVICE = {
  numbers: 'Tap a cell, type in it, or drag a number.',
  walls: 'Tap the line between two cells.',
};

interface EditorProps {
  history: History<Draft>;
  doubted?: DoubtedReading | null;
  onChange: (history: History<Draft>) => void;
  onRefuse: (message: string) => void;
}

/** Enters a Zip board by hand. Children draw on the board. */
export function Editor(props: ParentProps<EditorProps>) {
  const [tool, setTool] = createSignal<Tool>('numbers');
  const draft = () => props.history.present;
  const edit = (next: Draft) => props.onChange(record(props.history, next));

  const type = createTyping(
    () => props.history,
    (history) => props.onChange(history),
  );

  // A run of resizes all start from the same board, so passing through 2 to type 20 loses nothing.
  let resizing: { from: Draft; to: Draft } | undefined;
  function resizeTo(size: Size) {
    const from = resizing?.to === draft() ? resizing.from : draft();
    edit(resize(from, size));
    resizing = { from, to: draft() };
  }

  return (
    <div class="editor" classList={{ 'has-picture': !!props.doubted }}>
      <div class="row wraps editor-controls">
        <NumberField
          label="Rows"
          value={draft().rows}
          range={ZIP_SIZING.sides}
          onChange={(rows) => resizeTo({ rows, cols: draft().cols })}
          onRefuse={props.onRefuse}
        />
        <NumberField
          label="Columns"
          value={draft().cols}
          range={ZIP_SIZING.sides}
          onChange={(cols) => resizeTo({ rows: draft().rows, cols })}
          onRefuse={props.onRefuse}
        />

        <HistoryButtons
          canUndo={props.history.past.length > 0}
          canRedo={props.history.future.length > 0}
          onUndo={() => props.onChange(undo(props.history))}
          onRedo={() => props.onChange(redo(props.history))}
        />
        <Segments label="Tool" options={TOOLS} value={tool()} onChange={setTool} />
        <button type="button" class="quiet" onClick={() => edit(draftOf(EXAMPLE))}>
          Example
        </button>
        <button
          type="button"
          class="quiet"
          onClick={() => edit(withOpenEnd(emptyDraft(draft()), !!draft().openEnd))}
        >
          Clear
        </button>
      </div>
      <div classList={{ doubted: !!props.doubted }}>
        <EditorBoard draft={draft()} tool={tool()} onEdit={edit} onDigit={type}>
          {props.children}
          <Show when={props.doubted}>
            {(doubted) => <DoubtMarks size={doubted().of} doubts={doubted().doubts} />}
          </Show>
        </EditorBoard>
        <Show when={props.doubted}>{(doubted) => <DoubtedPicture doubted={doubted()} />}</Show>
      </div>
      <div class="row small advice">
        <span class="grow">{ADVICE[tool()]}</span>
        <Checkbox
          label="Open end"
          title={formatVariant({ ...EXAMPLE, openEnd: true })}
          checked={!!draft().openEnd}
          onChange={(isOpen) => edit(withOpenEnd(draft(), isOpen))}
        />
      </div>
    </div>
  );
}

/** What to do next with a board that is not yet a puzzle. */
export function promptFor(draft: Draft): Verdict {
  const detail =
    draft.numbers.length === 0
      ? 'Or paste or drop a board, as text or a screenshot. It is solved as you go.'
      : undefined;
  return { tone: 'neutral', title: `Tap a cell to place ${lowestFreeNumber(draft)}`, detail };
}
