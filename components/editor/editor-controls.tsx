import { For, Show } from 'solid-js';
import { emptyDraft, type Size } from '../../engine/doors/core';
import {
  draftOf,
  KIND_NAMES,
  kindOf,
  KINDS,
  resizeReading,
  type KindName,
} from '../../engine/doors/kinds';
import { NumberField, Segments, Select, SIDE_LABELS } from '../ui/controls';
import { HistoryButtons } from '../ui/keys';
import type { Tool } from './editor-board';
import type { Edits } from './edits';

const KIND_OPTIONS = KIND_NAMES.map((kind) => [kind, KINDS[kind].name] as const);

interface ControlsProps {
  edits: Edits;
  tool: Tool;
  onTool: (tool: Tool) => void;
  /** Absent where the kind cannot be changed. */
  onKind?: (kind: KindName) => void;
  onRefuse: (message: string) => void;
}

export function EditorControls(props: ControlsProps) {
  const draft = () => props.edits.draft();
  const editing = () => kindOf(draft()).editing;

  function resize(side: keyof Size, length: number) {
    const size = { rows: draft().rows, cols: draft().cols, [side]: length };
    // Typing 20 passes through 2, and must not crop the board on the way.
    props.edits.amend(side, (reading) => resizeReading(reading, size));
  }

  function clear() {
    const { kind, isVariant } = draft();
    const blank = { ...emptyDraft(kind, draft()), ...(isVariant && { isVariant }) };
    props.edits.replace({ draft: blank, source: 'hand' });
  }

  return (
    <div class="row wraps editor-controls">
      <Show when={props.onKind}>
        <Select
          label="Puzzle"
          options={KIND_OPTIONS}
          value={draft().kind}
          onChange={(kind) => props.onKind?.(kind)}
        />
      </Show>
      <For each={SIDE_LABELS}>
        {([side, label]) => (
          <NumberField
            label={label}
            value={draft()[side]}
            range={kindOf(draft()).sides}
            onChange={(length) => resize(side, length)}
            onInvalid={() => props.edits.takeBack(side)}
            onBlur={props.edits.endRun}
            onRefuse={props.onRefuse}
          />
        )}
      </For>
      <HistoryButtons
        canUndo={props.edits.canUndo()}
        canRedo={props.edits.canRedo()}
        onUndo={props.edits.undo}
        onRedo={props.edits.redo}
      />
      <Show when={editing().hasWalls}>
        <Segments
          label="Tool"
          options={[
            ['clues', `Place ${editing().clue}s`],
            ['walls', 'Add walls'],
          ]}
          value={props.tool}
          onChange={props.onTool}
        />
      </Show>
      <button
        type="button"
        class="quiet"
        onClick={() => props.edits.replace({ draft: draftOf(editing().example), source: 'hand' })}
      >
        Example
      </button>
      <button type="button" class="quiet" onClick={clear}>
        Clear
      </button>
    </div>
  );
}
