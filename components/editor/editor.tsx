import { createMemo, createSignal, Show, untrack, type JSX } from 'solid-js';
import { closeGaps, hasGap, NO_MARKS } from '../../engine/doors/core';
import {
  draftOf,
  formatVariant,
  kindOf,
  promptFor,
  puzzleOf,
  withVariant,
  type Draft,
  type KindName,
  type Reading,
} from '../../engine/doors/kinds';
import { HelpLayer, MarksSoFar } from '../help/help-layer';
import { HelpView, type HelpSettings } from '../help/help-view';
import { createHelp, type Help, type HelpHost } from '../help/session';
import { verdictOf, type Expectation } from '../help/verdict';
import type { Settings } from '../host/stores';
import { Checkbox, type Verdict } from '../ui/controls';
import { DoubtedPicture, DoubtMarks, verdictOnDoubts } from './doubts';
import { EditorBoard, type Tool } from './editor-board';
import { EditorControls } from './editor-controls';
import type { Edits } from './edits';

interface EditorProps extends HelpSettings {
  host: HelpHost;
  edits: Edits;
  onKind?: (kind: KindName) => void;
  onRefuse: (message: string) => void;
  /** Called once the user has confirmed a doubted board. */
  onConfirmed?: () => void;
  /** What can be done with the board, once it is a puzzle with no doubts. */
  actions: (help: Help) => JSX.Element;
}

/** Opening the puzzle in play is no request for its answer. */
export const revealFor = ({ source }: Reading, { reveal }: Settings) =>
  source === 'game' ? 'hints' : reveal;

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
  const { host, edits } = untrack(() => ({ host: props.host, edits: props.edits }));
  const { reading, draft } = edits;
  const kind = createMemo(() => kindOf(draft()));
  const doubts = () => reading().doubts;
  const [chosenTool, setTool] = createSignal<Tool>('clues');
  const tool = () => (kind().editing.hasWalls ? chosenTool() : 'clues');

  const help = createHelp({
    host,
    puzzle: () => puzzleOf(draft()),
    marks: () => reading().marks,
    areMarksUnseen: () => ['picture', 'page'].includes(reading().source) && !reading().marks,
    reveal: () => revealFor(reading(), props.settings),
  });
  const expected = (): Expectation =>
    ['hand', 'game'].includes(reading().source) ? 'unfinished' : 'unknown';

  function verdict(): Verdict {
    if (doubts()) return verdictOnDoubts(doubts()!, help);
    if (help.puzzle()) return verdictOf(help, expected());
    const isBlank = !draft().clues.some(Boolean);
    const detail = 'Or paste or drop a board, as text or a screenshot. It is solved as you go.';
    return { tone: 'neutral', title: promptFor(draft())!, detail: isBlank ? detail : undefined };
  }

  function setVariant(isVariant: boolean) {
    const next: Draft = { ...draft(), isVariant: true };
    if (!isVariant) delete next.isVariant;
    edits.change(next);
  }

  return (
    <>
      <div class="editor" classList={{ 'has-picture': !!doubts()?.picture }}>
        <EditorControls
          edits={edits}
          tool={tool()}
          onTool={setTool}
          onKind={props.onKind}
          onRefuse={props.onRefuse}
        />
        <div class="boards">
          <EditorBoard draft={draft()} tool={tool()} onEdit={edits.change} onDigit={edits.type}>
            <MarksSoFar help={help} draft={draft()} marks={reading().marks ?? NO_MARKS} />
            <HelpLayer help={help} expected={expected()} showsBeads={props.settings.showsBeads} />
            <Show when={doubts()}>{(shown) => <DoubtMarks size={draft()} doubts={shown()} />}</Show>
          </EditorBoard>
          <Show when={doubts()?.picture}>
            <DoubtedPicture size={draft()} doubts={doubts()!} />
          </Show>
        </div>
        <div class="row small advice">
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
            {help.isOnePath() ? 'Show whole path' : 'Show answer'}
          </button>
        </Show>
        <Show when={help.puzzle() && !doubts()}>{props.actions(help)}</Show>
      </HelpView>
    </>
  );
}
