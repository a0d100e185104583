import { createComputed, createEffect, createMemo, on, type Accessor } from 'solid-js';
import {
  edgesOfPath,
  hasEdge,
  isBlank,
  NO_MARKS,
  withoutEdges,
  type Edge,
  type Marks,
  type Trace,
} from '../../engine/doors/core';
import {
  createFollower,
  kindOf,
  type JobInput,
  type Puzzle,
  type SolveResult,
} from '../../engine/doors/kinds';
import type { WithEngine } from '../host/services';
import { createDeepMemo, createQuery, createScoped, valueOf } from '../state/query';

interface AnswerOptions {
  host: WithEngine;
  puzzle: Accessor<Puzzle | undefined>;
  /** Those that solving found. */
  answers: Accessor<Edge[][]>;
  status: Accessor<SolveResult['status'] | undefined>;
  seen: Accessor<Marks | Trace | undefined>;
}

const disagreeing = ({ lines, crosses }: Marks, answer: Edge[]): Marks => ({
  lines: withoutEdges(lines, answer),
  crosses: crosses.filter((edge) => hasEdge(answer, edge)),
});

/**
 * The player's marks, and the answer to help them towards. Each depends on the other: of several
 * answers, it is one that continues the marks, and it settles the order of a line that a page shows
 * only as filled cells.
 */
export function createAnswer({ host, puzzle, answers, status, seen }: AnswerOptions) {
  const isOnly = () => status() === 'unique';
  const [answer, choose] = createScoped(answers, () => answers()[0] ?? []);

  const follow = createFollower();
  const marks = createDeepMemo((): Marks => {
    const [board, shown] = [puzzle(), seen()];
    if (!board || !shown) return NO_MARKS;
    return 'lines' in shown
      ? shown
      : { lines: follow(board, shown, answer()), crosses: shown.crosses ?? [] };
  });

  const [question, setQuestion] = createScoped<JobInput<'continue'> | undefined>(
    answers,
    () => undefined,
  );
  const continuing = createQuery(question, (input, signal) => host.ask('continue', input, signal));
  /** Lines that no answer has all of. The last is the one that went wrong. */
  const [deadEnd, setDeadEnd] = createScoped<Edge[] | undefined>(answers, () => undefined);
  createComputed(
    on(
      () => valueOf(continuing()),
      (found) => found && [choose(found.answer), setDeadEnd(found.deadEnd)],
    ),
  );
  // Cancelling a search replaces its worker, so a fast drag would never get its answer. Moves made
  // during a search wait for it instead. None starts before the verdict, which most often makes it
  // needless, since it would hold up hints.
  const isSearching = createMemo(() => continuing().state === 'working');
  createEffect(
    on([marks, answers, status, isSearching], ([now]) => {
      if (isSearching() || !status() || isOnly() || answer().length === 0) return;
      if (!isBlank(disagreeing(now, answer())))
        setQuestion({ puzzle: puzzle()!, marks: now, status: status() });
    }),
  );

  /** A line whose order was guessed may be right in another order, if there are several answers. */
  function isOrderSeen() {
    const shown = seen();
    return !!shown && ('lines' in shown || shown.links.length >= marks().lines.length);
  }

  /** The player's path from its start, if they draw one. */
  const path = createMemo(() =>
    edgesOfPath((puzzle() && kindOf(puzzle()!).playerPath?.(puzzle()!, marks().lines)) ?? []),
  );

  function firstWrongLine(): Edge | undefined {
    if (answer().length === 0) return undefined;
    if (isOnly()) return withoutEdges([...path(), ...marks().lines], answer())[0];
    const isInDeadEnd = isOrderSeen() && withoutEdges(deadEnd() ?? [], marks().lines).length === 0;
    return isInDeadEnd ? deadEnd()?.at(-1) : undefined;
  }

  /** Where the player draws one path, all of it after a wrong turn has to go. */
  const wrongLines = createMemo((): Edge[] => {
    const first = firstWrongLine();
    if (!first) return [];
    const turn = path().findIndex((line) => hasEdge([first], line));
    return turn === -1 ? withoutEdges(marks().lines, answer()) : path().slice(turn);
  });

  const wrongCrosses = createMemo(() => (isOnly() ? disagreeing(marks(), answer()).crosses : []));

  return { answer, choose, marks, wrongLines, wrongCrosses };
}
