import { dequal } from 'dequal';
import { createEffect, createMemo, For, Index, Show, type ParentProps } from 'solid-js';
import { capitalise, counted, pathsOfEdges } from '../../engine/doors/core';
import {
  arrowOf,
  draftOf,
  formatPath,
  kindOf,
  type KindName,
  type Puzzle,
} from '../../engine/doors/kinds';
import { HintButton, HintNote } from '../hints/hint-note';
import type { Reveal, Settings } from '../host/stores';
import { IconButton, Segments, Status, type Verdict } from '../ui/controls';
import { CopyButton } from '../ui/copy-button';
import { ReplaySlider } from './replay';
import type { Help } from './session';
import { answerNoun, type Expectation } from './verdict';

/** The settings that say what help shows. */
export interface HelpSettings {
  settings: Settings;
  onSettings: (changes: Partial<Settings>) => void;
}

/** Without settings, it has no button to change them. */
interface HelpViewProps extends Partial<HelpSettings> {
  help: Help;
  expected: Expectation;
  verdict: Verdict;
  onFix: (puzzle: Puzzle) => void;
  /** Keeps the fixes folded away, for a board that may only be unfinished. */
  foldFixes?: boolean;
  /** Whether the board is yet to be confirmed, which comes before Hint. */
  isDoubted?: boolean;
}

/** A help session's verdict and controls. Children are further buttons for its row of buttons. */
export function HelpView(props: ParentProps<HelpViewProps>) {
  const help = () => props.help;
  const kind = () => kindOf(help().puzzle()!);
  const showsAnswer = () => help().shown().length > 0 && !help().hints.isActive();
  /** Where a board may rightly have several answers, a second one is no fault to look into. */
  const isFaulty = () => props.expected !== 'any' || help().status() === 'none';

  function moreLabel() {
    const more = help().more();
    if (draftOf(help().puzzle()!).clues[more.at(-1)![1]]) return `One more ${kind().piece}`;
    return more.length === 1 ? 'One more move' : `${more.length} more moves`;
  }

  return (
    <>
      <div class="row verdict">
        <Status verdict={props.verdict} />
        <Show when={help().isOnePath() && help().difficulty()}>
          <span class="badge" title="From the techniques that this board needs">
            {help().difficulty()}
          </span>
        </Show>
      </div>
      {/* Someone who is stuck on another maker's level gains nothing from hearing that it is easy. */}
      <Show when={!help().isOnePath() && !help().isSolved() && help().needs().length > 0}>
        <p class="small needs" title={help().needs().join(', ')}>
          Needs: {help().needs().join(', ')}
        </p>
      </Show>
      {/* Above all that grows and shrinks, so that a button can be pressed again where it was. */}
      <div class="row wraps actions">
        <Show when={help().variant()}>
          {(puzzle) => (
            <button type="button" class="primary grow" onClick={() => props.onFix(puzzle())}>
              {kind().variant?.allow}
            </button>
          )}
        </Show>
        <Show when={help().answer().length > 0}>
          <HintButton
            primary={(help().reveal() === 'hints' && !props.isDoubted) || help().hints.isActive()}
            onClick={help().hints.request}
          />
        </Show>
        <Show when={help().shown().length > 0 && help().hints.isActive()}>
          <button type="button" class="grow" onClick={() => help().hints.dismiss()}>
            Back to the {answerNoun(help())}
          </button>
        </Show>
        <Show when={showsAnswer() && help().more().length > 0}>
          <button type="button" class="grow" onClick={() => help().showMore()}>
            {moreLabel()}
          </button>
        </Show>
        <Show when={showsAnswer() && help().more().length === 0 && help().isOnePath()}>
          <CopyButton
            label="Copy solution"
            text={() => formatPath(help().puzzle()!, pathsOfEdges(help().shown())[0]!)}
          />
        </Show>
        {props.children}
      </div>
      <Show when={showsAnswer()}>
        <Show when={help().answers().length > 1 && isFaulty()}>
          <AnswerChoice help={help()} />
        </Show>
        <ReplaySlider replay={help().replay}>
          <Show when={help().isOnePath() && props.settings}>
            <IconButton
              icon="beads"
              label="Number the cells"
              pressed={props.settings?.showsBeads}
              onClick={() => props.onSettings?.({ showsBeads: !props.settings?.showsBeads })}
            />
          </Show>
        </ReplaySlider>
        <Show when={help().isOnePath()}>
          <Moves help={help()} />
        </Show>
      </Show>
      <WrongTurn help={help()} />
      <HintNote hints={help().hints} />
      <Show when={help().fixes().length > 0 && isFaulty()}>
        <Fixes help={help()} isOpen={!props.foldFixes} onFix={props.onFix} />
      </Show>
    </>
  );
}

/** All that a folded card keeps: Hint, or else why there is none. */
export function FoldedHelp(props: { help: Help; verdict: Verdict }) {
  return (
    <>
      <Show
        when={props.help.answer().length > 0}
        fallback={<Status verdict={{ ...props.verdict, detail: undefined }} />}
      >
        <div class="row actions">
          <HintButton onClick={props.help.hints.request} />
        </div>
      </Show>
      <HintNote hints={props.help.hints} />
    </>
  );
}

export function RevealChoice(props: {
  kind?: KindName;
  value: Reveal;
  onChange: (reveal: Reveal) => void;
}) {
  const kind = () => kindOf({ kind: props.kind ?? 'zip' });
  const options = () =>
    [
      ['path', kind().playerPath ? 'Whole path' : 'Whole answer'],
      ['next', `Next ${kind().piece}`],
      ['hints', 'Hints only'],
    ] as const;
  return (
    <Segments label="Show" options={options()} value={props.value} onChange={props.onChange} />
  );
}

function AnswerChoice(props: { help: Help }) {
  const options = () =>
    ['first', 'second'].map(
      (ordinal, index) => [index, capitalise(`${ordinal} ${answerNoun(props.help)}`)] as const,
    );
  return (
    <Segments
      label={`Which ${answerNoun(props.help)}`}
      options={options()}
      value={props.help.answers().findIndex((each) => dequal(each, props.help.answer()))}
      onChange={(index) => props.help.choose(props.help.answers()[index]!)}
    />
  );
}

/** The path as arrows, with a gap at each clue. The player's next one, or the slider's, is lit. */
function Moves(props: { help: Help }) {
  let box!: HTMLDivElement;
  const clues = createMemo(() => (props.help.puzzle() ? draftOf(props.help.puzzle()!).clues : []));
  function lit() {
    const { replay, drawnCount } = props.help;
    return replay.isResting() ? drawnCount() : replay.position() - 2;
  }
  createEffect(() => {
    const arrow = box.children[lit()] as HTMLElement | undefined;
    // Not scrollIntoView, which would scroll the page too.
    if (arrow) box.scrollTop = arrow.offsetTop - (box.clientHeight - arrow.offsetHeight) / 2;
  });
  return (
    <div class="moves" role="group" aria-label="Moves" tabindex="0" ref={box}>
      <Index each={props.help.shown()}>
        {(move, index) => (
          <span
            aria-current={index === lit() ? 'step' : undefined}
            classList={{ made: index < props.help.drawnCount(), 'ends-leg': !!clues()[move()[1]] }}
          >
            {arrowOf(move())}
          </span>
        )}
      </Index>
    </div>
  );
}

function WrongTurn(props: { help: Help }) {
  const count = () => props.help.wrongLines().length;
  const crosses = () => props.help.wrongCrosses().length;
  const wrongMarks = () =>
    [
      count() > 0 && counted(count(), 'wrong line'),
      crosses() > 0 && `${crosses()} wrong ${crosses() === 1 ? 'cross' : 'crosses'}`,
    ]
      .filter(Boolean)
      .join(' and ');
  return (
    <Show when={count() + crosses() > 0 && !props.help.hints.isActive()}>
      <p class="turn-back" role="alert">
        {props.help.isOnePath() && count() > 0
          ? `Wrong turn: go back ${counted(count(), 'cell')}.`
          : `${wrongMarks()} to take off.`}
      </p>
    </Show>
  );
}

function Fixes(props: { help: Help; isOpen: boolean; onFix: (puzzle: Puzzle) => void }) {
  return (
    <details class="yields" open={props.isOpen}>
      <summary class="small">Changes that give exactly one {answerNoun(props.help)}</summary>
      <div class="stack fixes">
        <For each={props.help.fixes()}>
          {(fix) => (
            <button
              type="button"
              onClick={() => props.onFix(fix.puzzle)}
              onPointerEnter={() => props.help.preview(fix.cells)}
              onFocus={() => props.help.preview(fix.cells)}
              onPointerLeave={() => props.help.preview(undefined)}
              onBlur={() => props.help.preview(undefined)}
            >
              {fix.description}
            </button>
          )}
        </For>
      </div>
    </details>
  );
}
