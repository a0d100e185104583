import { createSignal, Match, Show, Switch, untrack } from 'solid-js';
import { pageGameId } from '../../engine/doors/kinds';
import { Board } from '../board/board';
import { HelpLayer } from '../help/help-layer';
import { FoldedHelp, HelpView, RevealChoice } from '../help/help-view';
import { Tips } from '../help/tips';
import { answerNoun, verdictOf } from '../help/verdict';
import type { BoardInFrame } from '../host/page';
import { Checkbox, IconButton, Problem, Status, type Verdict } from '../ui/controls';
import { createAskedFrameEffect } from '../hints/in-view';
import { showCells } from './show-cells';
import { Card } from './card';
import type { OverlayModel } from './model';
import { OnBoard } from './pinned';

interface OverlayProps {
  model: OverlayModel;
  mount: HTMLElement;
  board: BoardInFrame;
  onClose: () => void;
}

/** Help drawn over the page's board, and the card beside it. */
export function Overlay(props: OverlayProps) {
  const model = untrack(() => props.model);
  const { help, expected } = model;
  const [showsOptions, setShowsOptions] = createSignal(false);
  const [card, setCard] = model.card;
  createAskedFrameEffect(help.hints, (cells) => {
    if (!model.isGone())
      showCells(props.board.anchor, model.frame.viewport(), help.puzzle()!, cells);
  });

  return (
    <div class={`overlay ${props.board.anchor.scheme()}`} lang="en">
      <Show when={!help.isWithheld() && !model.isGone() && help.puzzle()}>
        {(puzzle) => (
          <OnBoard mount={props.mount} anchor={props.board.anchor}>
            <Board size={puzzle()} bare>
              <HelpLayer help={help} expected={expected} showsBeads={model.settings().showsBeads} />
            </Board>
          </OnBoard>
        )}
      </Show>
      <Card
        anchor={props.board.anchor}
        isBoardGone={model.isGone()}
        viewport={model.frame.viewport}
        settings={card()}
        onSettings={setCard}
        onClose={props.onClose}
        buttons={
          <IconButton
            icon="options"
            label="Options"
            pressed={showsOptions()}
            onClick={() => setShowsOptions(!showsOptions())}
          />
        }
        hasHint={help.hints.isActive()}
        folded={
          <Show when={!help.isSolved()} fallback={<Finish model={model} />}>
            <FoldedHelp help={help} verdict={verdictOn(model)} />
          </Show>
        }
      >
        <Show when={!model.isGone()} fallback={<Finish model={model} />}>
          <CardContents model={model} />
        </Show>
        <Problem message={model.problem.message()} />
        <Show when={showsOptions()}>
          <CardOptions model={model} />
        </Show>
      </Card>
    </div>
  );
}

/** Whether the board is held back only because it has several answers, which the user can accept. */
const hasSeveral = ({ help, frame }: OverlayModel) =>
  help.isWithheld() && !frame.isLinkedIn && ['multiple', 'unproved'].includes(help.status()!);

function verdictOn(model: OverlayModel): Verdict {
  const { help, board, expected } = model;
  const seen = board();
  if (seen?.state === 'doubt' && !help.puzzle()) {
    const detail = `${seen.message} The toolbar button offers other ways to read it.`;
    return { tone: 'warning', title: 'Can’t read this board', detail };
  }
  if (!help.isWithheld() || help.variant()) return verdictOf(help, expected);
  const check = 'The toolbar button shows what was read.';
  return hasSeveral(model)
    ? {
        tone: 'neutral',
        title: `More than one ${answerNoun(help)}`,
        detail: `One of several can be drawn. ${check}`,
      }
    : {
        tone: 'warning',
        title: 'Not sure of this board',
        detail: `As read, it does not have exactly one ${answerNoun(help)}. ${check}`,
      };
}

function CardContents(props: { model: OverlayModel }) {
  const model = untrack(() => props.model);
  const { help, correction } = model;
  const isThisGame = () => !!help.puzzle() && model.finishedGame() === pageGameId(help.puzzle()!);
  return (
    <>
      <HelpView
        help={help}
        expected={model.expected}
        verdict={verdictOn(model)}
        onFix={correction.apply}
      >
        <Switch>
          <Match when={hasSeveral(model)}>
            <button type="button" class="grow primary" onClick={model.allowSeveral}>
              Show on page
            </button>
          </Match>
          <Match when={isThisGame()}>
            <ReviewButton model={model} class="grow primary" />
          </Match>
        </Switch>
      </HelpView>
      <Show when={model.finishedGame() && !isThisGame()}>
        <p class="row wraps small">
          <span class="grow">Your last game was a win.</span>
          <ReviewButton model={model} class="quiet" />
        </p>
      </Show>
      <Show when={correction.isChanged() && help.puzzle()}>
        <p class="row wraps small">
          <span class="grow">This is the board as you corrected it.</span>
          <button type="button" class="quiet" onClick={() => correction.discard()}>
            Revert
          </button>
        </p>
      </Show>
    </>
  );
}

function CardOptions(props: { model: OverlayModel }) {
  const model = untrack(() => props.model);
  const { help } = model;
  return (
    <section class="stack options yields" aria-label="Options">
      <RevealChoice kind={help.puzzle()?.kind} value={help.reveal()} onChange={model.choose} />
      <div class="row wraps">
        <Show when={help.isOnePath()}>
          <Checkbox
            label="Number the cells"
            checked={model.settings().showsBeads}
            onChange={(showsBeads) => model.changeSettings({ showsBeads })}
          />
        </Show>
        <button type="button" onClick={model.openPractice}>
          Practice
        </button>
      </div>
      <details>
        <summary>Rules and tips</summary>
        <Tips kind={help.puzzle()?.kind} />
      </details>
    </section>
  );
}

function Finish(props: { model: OverlayModel }) {
  return (
    <>
      <Status verdict={verdictOf(props.model.help, props.model.expected)} />
      <Show when={props.model.finishedGame()}>
        <ReviewButton model={props.model} class="primary" />
      </Show>
    </>
  );
}

function ReviewButton(props: { model: OverlayModel; class: string }) {
  const review = () => props.model.review(props.model.finishedGame()!);
  return (
    <button type="button" class={props.class} onClick={review}>
      Review
    </button>
  );
}
