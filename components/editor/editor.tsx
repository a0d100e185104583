import {
  createEffect,
  createMemo,
  createSignal,
  on,
  Show,
  untrack,
  type Accessor,
  type JSX,
} from 'solid-js';
import { closeGaps, hasGap, NO_MARKS } from '../../engine/doors/core';
import {
  draftOf,
  formatVariant,
  kindOf,
  nameOf,
  promptFor,
  puzzleOf,
  withVariant,
  type Draft,
  type KindName,
} from '../../engine/doors/kinds';
import { zoomByPinch } from '../board/zoom';
import { HelpLayer, MarksSoFar } from '../help/help-layer';
import { HelpView, type HelpSettings } from '../help/help-view';
import { createHelp, type Help, type HelpHost } from '../help/session';
import { verdictOf, type Expectation } from '../help/verdict';
import type { Reveal } from '../host/stores';
import { Checkbox, type Verdict } from '../ui/controls';
import { DoubtedPicture, DoubtMarks, verdictOnDoubts } from './doubts';
import { EditorBoard, type Tool } from './editor-board';
import { EditorControls } from './editor-controls';
import type { Edits } from './edits';

interface EditorProps extends HelpSettings {
  edits: Edits;
  /** From `createEditorHelp`. */
  help: Help;
  /** More to draw on the board. */
  layer?: JSX.Element;
  /** Leaves out the controls that change the board, and ignores taps on it. */
  isFolded?: boolean;
  onKind?: (kind: KindName) => void;
  onRefuse: (message: string) => void;
  /** Called once the user has confirmed a doubted board. */
  onConfirmed?: () => void;
  /** What can be done with the board, once it is a puzzle with no doubts. */
  children?: JSX.Element;
}

export const createEditorHelp = (
  host: HelpHost,
  { reading, draft }: Edits,
  reveal: Accessor<Reveal>,
) =>
  createHelp({
    host,
    puzzle: () => puzzleOf(draft()),
    marks: () => reading().marks,
    areMarksUnseen: () => ['picture', 'page'].includes(reading().source) && !reading().marks,
    // Opening the puzzle in play is no request for its answer.
    reveal: () => (reading().source === 'game' ? 'hints' : reveal()),
  });

/** Each clue keeps its colour or its label. */
function withoutGaps(draft: Draft): Draft {
  const kept = (names?: string[]) => names?.filter((_, index) => draft.clues.includes(index + 1));
  const [colours, labels] = [kept(draft.colours), kept(draft.labels)];
  return {
    ...draft,
    clues: closeGaps(draft.clues),
    ...(colours && { colours }),
    ...(labels && { labels }),
  };
}

/** The one editor: a board of any kind, with help for it as it is entered. */
export function Editor(props: EditorProps) {
  const { help, edits } = untrack(() => ({ help: props.help, edits: props.edits }));
  const { reading, draft } = edits;
  const kind = createMemo(() => kindOf(draft()));
  const doubts = () => reading().doubts;
  const [chosenTool, setTool] = createSignal<Tool>('clues');
  const tool = () => (kind().editing.hasWalls ? chosenTool() : 'clues');

  const expected = (): Expectation =>
    ['hand', 'game'].includes(reading().source) ? 'unfinished' : 'unknown';

  function verdict(): Verdict {
    if (doubts()) return verdictOnDoubts(doubts()!, help);
    if (help.puzzle()) return verdictOf(help, expected());
    const isBlank = !draft().clues.some(Boolean);
    const detail = 'Or paste or drop a board, as text or a screenshot.';
    return { tone: 'neutral', title: promptFor(draft())!, detail: isBlank ? detail : undefined };
  }

  let fit = () => {};
  const shape = createMemo(() => `${nameOf(draft())} ${!!doubts()?.picture}`);
  createEffect(on(shape, () => fit()));

  function setVariant(isVariant: boolean) {
    const next: Draft = { ...draft(), isVariant: true };
    if (!isVariant) delete next.isVariant;
    edits.change(next);
  }

  return (
    <>
      <div class="editor" classList={{ 'has-picture': !!doubts()?.picture }}>
        <Show when={!props.isFolded}>
          <EditorControls
            edits={edits}
            tool={tool()}
            onTool={setTool}
            onKind={props.onKind}
            onRefuse={props.onRefuse}
          />
        </Show>
        <div class="boards" ref={(boards) => (fit = zoomByPinch(boards))}>
          <EditorBoard
            draft={draft()}
            tool={tool()}
            isLocked={props.isFolded}
            onEdit={edits.change}
            onDigit={edits.type}
          >
            <MarksSoFar help={help} draft={draft()} marks={reading().marks ?? NO_MARKS} />
            <HelpLayer help={help} expected={expected()} showsBeads={props.settings.showsBeads} />
            {props.layer}
            <Show when={doubts()}>{(shown) => <DoubtMarks size={draft()} doubts={shown()} />}</Show>
          </EditorBoard>
          <Show when={doubts()?.picture}>
            <DoubtedPicture size={draft()} doubts={doubts()!} />
          </Show>
        </div>
        <div class="row small advice" hidden={props.isFolded}>
          <span class="grow">
            {tool() === 'walls' ? 'Tap the line between two cells.' : kind().editing.howTo}
          </span>
          <Show when={kind().variant}>
            {(variant) => (
              <Checkbox
                label={variant().name}
                title={formatVariant(withVariant(kind().editing.example))}
                checked={!!draft().isVariant}
                onChange={setVariant}
              />
            )}
          </Show>
        </div>
      </div>
      <HelpView
        help={help}
        expected={expected()}
        verdict={verdict()}
        settings={props.settings}
        onSettings={props.onSettings}
        onFix={(puzzle) => edits.change(draftOf(puzzle))}
        isDoubted={!!doubts()}
        foldFixes={help.answers().length > 1 || !!doubts()}
      >
        <Show when={doubts()}>
          <button
            type="button"
            class="primary grow"
            onClick={() => [edits.confirm(), props.onConfirmed?.()]}
          >
            It matches
          </button>
        </Show>
        <Show when={kind().editing.type && hasGap(draft().clues)}>
          <button type="button" class="grow" onClick={() => edits.change(withoutGaps(draft()))}>
            Close the gap
          </button>
        </Show>
        <Show when={help.shown().length < help.answer().length}>
          <button type="button" class="grow" onClick={() => help.showAll()}>
            Show answer
          </button>
        </Show>
        <Show when={help.showsAll()}>
          <button type="button" class="grow" onClick={() => help.showAll(false)}>
            Hide answer
          </button>
        </Show>
        <Show when={help.puzzle() && !doubts()}>{props.children}</Show>
      </HelpView>
    </>
  );
}
