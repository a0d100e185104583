import { createMemo, createSignal, For, Show, untrack, type ParentProps } from 'solid-js';
import { edgesOfPath, NO_MARKS, withoutEdges, type Marks } from '../../engine/doors/core';
import { draftOf, kindOf, standingOf, type KindName } from '../../engine/doors/kinds';
import { Arrow, CasedLine } from '../board/board';
import { Keys, Player } from '../player/player';
import { Status, type Verdict } from '../ui/controls';
import { FIRST_BOARDS } from './boards';

interface FirstStepsProps {
  kind: KindName;
  takesFocus?: boolean;
  onSolved: () => void;
}

/** A tiny board that teaches a kind's rules as it is drawn. Its children show under the words. */
export function FirstSteps(props: ParentProps<FirstStepsProps>) {
  const { puzzle, stages } = FIRST_BOARDS[untrack(() => props.kind)];
  const answer = stages.flatMap(({ path }) => edgesOfPath(path));
  const [marks, setMarks] = createSignal(NO_MARKS);
  /** Why the last move was taken back. */
  const [objection, setObjection] = createSignal<string>();
  const stage = createMemo(() =>
    stages.find(({ path }) => withoutEdges(edgesOfPath(path), marks().lines).length > 0),
  );
  const guide = () => (stage() && stage() !== stages.at(-1) ? edgesOfPath(stage()!.path) : []);

  function onMove(tried: Marks[]) {
    const isRight = ({ lines }: Marks) => withoutEdges(lines, answer).length === 0;
    const { broken, unfilled } = standingOf(puzzle, tried.at(-1)!.lines);
    const why = broken[0]?.message ?? (unfilled ? 'It left cells empty.' : 'It leads nowhere.');
    setObjection(isRight(tried.at(-1)!) ? undefined : `That was taken back. ${why}`);
    // A stroke is kept as far as it was right.
    setMarks({ lines: (tried.findLast(isRight) ?? marks()).lines, crosses: [] });
    if (!stage()) props.onSolved();
  }

  function verdict(): Verdict {
    if (!stage()) return { tone: 'good', title: 'Solved!', detail: kindOf(puzzle).howToPlay };
    const { text } = stage()!;
    return objection()
      ? { tone: 'warning', title: objection()!, detail: text }
      : { tone: 'neutral', title: text };
  }

  return (
    <>
      <Player
        puzzle={puzzle}
        marks={marks()}
        showsBrokenRules={false}
        drawsFreely={false}
        layer={(own) => (
          <>
            <CasedLine class="guide" size={puzzle} strokes={guide().slice(0, -1)} />
            <For each={guide().slice(-1)}>
              {(edge) => (
                <Arrow
                  class="guide"
                  size={puzzle}
                  edge={edge}
                  reach={draftOf(puzzle).clues[edge[1]] ? 0.6 : 1}
                />
              )}
            </For>
            {own.children}
          </>
        )}
        solved={!stage()}
        takesFocus={props.takesFocus}
        now={() => 0}
        onMove={(moved) => onMove(moved.map((each) => each.marks))}
      />
      <div class="side stack first-steps">
        <Status verdict={verdict()} />
        <Show when={stage()}>
          <div class="small">
            <Keys isOnePath={!!kindOf(puzzle).playerPath} />
          </div>
        </Show>
        {props.children}
      </div>
    </>
  );
}
