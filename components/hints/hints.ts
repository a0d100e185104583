import {
  batch,
  createComputed,
  createEffect,
  createMemo,
  createSignal,
  on,
  type Accessor,
} from 'solid-js';
import {
  edgesOfPath,
  isBlank,
  joinMarks,
  NO_MARKS,
  withoutEdges,
  withoutMarks,
  type Edge,
  type Marks,
} from '../../engine/doors/core';
import {
  formatPuzzle,
  kindOf,
  techniqueShownBy,
  type GivenHint,
  type Hint,
  type Puzzle,
  type SolveResult,
} from '../../engine/doors/kinds';
import type { WithEngine } from '../host/services';
import type { WithStores } from '../host/stores';
import { createQuery, createScoped, valueOf } from '../state/query';
import { createLoading } from '../state/stored';
import { framesOf } from './frames';

const BOARDS_REMEMBERED = 4;

export type HintHost = WithEngine & WithStores<'hints' | 'proved'>;

interface HintOptions {
  host: HintHost;
  /** All hints are put away whenever this gives another object. */
  puzzle: Accessor<Puzzle | undefined>;
  /** The player's own. */
  marks: Accessor<Marks>;
  /**
   * On a board of our own, the last press draws the move. On any other, its lines wait beside the
   * player's until those reach them.
   */
  draw?: (marks: Marks) => void;
  /** Whether the player may have drawn something that could not be read. */
  areMarksUnseen?: Accessor<boolean>;
  /** The puzzle's verdict, once it is known. Hints do not wait for it. */
  status?: Accessor<SolveResult['status'] | undefined>;
  /** The technique that the puzzle was made to practise, which hints are steered to. */
  practising?: string;
}

interface Question {
  marks: Marks;
  nextMove: boolean;
  /** Counts the presses that asked for a new hint. */
  press: number;
}

export const FIRST_HINT_SETTINGS = { startsAtWhy: false, showsLabels: false };

export type Hints = ReturnType<typeof createHints>;

/** A help session's hints: asks for one, and steps through its frames. */
export function createHints(options: HintOptions) {
  const { host, puzzle, marks, draw, areMarksUnseen, status, practising } = options;
  const [settings, setSettings, hasSettings] = createLoading(
    host.stores.hints,
    FIRST_HINT_SETTINGS,
  );
  const [remembered, remember, hasRemembered] = createLoading(
    draw ? undefined : host.stores.proved,
    [],
  );
  const board = () => (puzzle() ? formatPuzzle(puzzle()!) : '');
  const proved = createMemo(() => remembered().find((each) => each.board === board())?.lines ?? []);

  function setProved(lines: Edge[]) {
    const others = remembered().filter((each) => each.board !== board());
    remember([{ board: board(), lines }, ...others].slice(0, BOARDS_REMEMBERED));
  }

  const [question, setQuestion] = createScoped<Question | undefined>(puzzle, () => undefined);
  const [isActive, setActive] = createScoped(puzzle, () => false);
  const [place, setPlace] = createSignal(0);
  let presses = 0;
  let isDrawing = false;
  let isAskedFor = false;

  const pathOf = (lines: Edge[]) => kindOf(puzzle()!).playerPath?.(puzzle()!, lines) ?? [];
  async function answer({ marks, nextMove }: Question, signal: AbortSignal) {
    await Promise.all([hasSettings, hasRemembered]);
    signal.throwIfAborted();
    const given = await host.ask(
      'hint',
      { puzzle: puzzle()!, marks, proved: proved(), nextMove, status: status?.(), practising },
      signal,
    );
    if (given.dropsProved) setProved([]);
    const lines = [...marks.lines, ...withoutEdges(proved(), marks.lines)];
    return {
      ...given,
      head: pathOf(lines).at(-1),
      // A mistake is sought among the player's own marks.
      restsOn: given.type === 'mistake' ? marks.lines : lines,
    };
  }
  const query = createQuery(question, answer);
  const hint = createMemo(() => valueOf(query()));
  const head = () => hint()?.head;
  const frames = createMemo(
    on(hint, (shown) =>
      shown ? framesOf(shown, question()?.nextMove ? shown.head : undefined) : [],
    ),
  );
  const frame = () => frames()[place()];

  function askFor(nextMove: boolean, byPress = true) {
    isAskedFor = byPress;
    setQuestion({ marks: marks(), nextMove, press: presses });
  }
  const putAway = () => setQuestion(undefined);
  const dismiss = () => batch(() => [putAway(), setActive(false)]);

  /** The number of the last press that was answered. Hints that follow by themselves share it. */
  const [lastGiven, setLastGiven] = createScoped<number | undefined>(puzzle, () => undefined);
  /** The last hint, for the game's log. A mistake that is repeated as it is taken back counts once. */
  const [given, setGiven] = createScoped<GivenHint | undefined>(puzzle, () => undefined);
  createComputed(
    on(hint, (shown) => {
      const asked = question();
      if (!shown || !asked) return;
      if (shown.type !== 'mistake' || asked.press !== lastGiven()) {
        const { nextMove } = asked;
        setGiven({ technique: techniqueShownBy(shown), nextMove, lines: shown.restsOn });
      }
      setLastGiven(asked.press);
    }),
  );

  function makeMove(shown: Hint) {
    const fresh = withoutMarks(shown, marks());
    if (!draw) return setProved([...proved(), ...withoutEdges(fresh.lines, proved())]);
    isDrawing = true;
    if (!isBlank(fresh)) draw(joinMarks(marks(), fresh));
    isDrawing = false;
  }

  function goTo(next: number) {
    const shown = hint();
    isAskedFor = true;
    setPlace(next);
    if (shown && frame()?.stage === 'move') makeMove(shown);
  }

  /** One press: the next stage of the hint that is showing, or else a new hint. */
  function request() {
    if (!puzzle() || query().state === 'working') return;
    const next = frames().findIndex(
      ({ stage }, index) => index > place() && stage !== frame()?.stage,
    );
    if (next !== -1) return goTo(next);
    presses++;
    // Ruling out the other ways from the head would go round most of the techniques to practise.
    batch(() => [setActive(true), askFor(!practising)]);
  }

  createComputed(
    on(frames, (all) =>
      setPlace(
        settings().startsAtWhy && hint()?.type === 'deduction'
          ? all.findIndex(({ stage }) => stage === 'why')
          : 0,
      ),
    ),
  );
  createComputed(
    on(marks, (now, before = now) => {
      const shown = hint();
      if (isDrawing) return;
      // On a page, ask again at each move: the count of cells to take back goes down, and then the
      // hint for that place follows.
      if (shown?.type === 'mistake' || query().state === 'working')
        return draw ? putAway() : askFor(question()!.nextMove, false);
      if (!shown) return;
      // A hint's sentences stay true only while the player adds nothing but the marks that it gives.
      const strays = withoutMarks(
        withoutMarks(now, before),
        joinMarks(shown, { lines: proved(), crosses: [] }),
      );
      const isMade = withoutEdges(shown.lines, now.lines).length === 0;
      if (isMade || !isBlank(strays) || !isBlank(withoutMarks(before, now))) putAway();
    }),
  );

  // A line that the player has drawn is theirs, and must not come back if they take it off.
  createEffect(
    on(marks, ({ lines }) => {
      const waiting = withoutEdges(proved(), lines);
      if (waiting.length < proved().length) setProved(waiting);
    }),
  );

  /** What a mistake blames. After a wrong turn, all the rest of the path has to go. */
  function wrong(): Marks {
    const shown = hint();
    if (shown?.type !== 'mistake') return NO_MARKS;
    if (shown.reason.code !== 'wrong-turn') return shown;
    const path = pathOf(marks().lines);
    return { lines: edgesOfPath(path.slice(path.indexOf(shown.reason.cells[0]!))), crosses: [] };
  }

  const erase = () => draw?.(withoutMarks(marks(), wrong()));

  return {
    puzzle,
    areMarksUnseen: () => !!areMarksUnseen?.(),
    query,
    hint,
    frames,
    frame,
    place,
    goTo,
    wrong,
    isActive,
    request,
    lastGiven,
    given,
    /** False for a hint that followed the player's move by itself. */
    isAskedFor: () => isAskedFor,
    dismiss,
    settings,
    setSettings,
    /** Whether the hint showing answers for the head of the player's path, so that another could look elsewhere. */
    canLookElsewhere: () =>
      !!question()?.nextMove &&
      head() !== undefined &&
      ['deduction', 'reveal'].includes(hint()?.type ?? ''),
    lookElsewhere: () => askFor(false),
    /** On a board of our own, takes off what a mistake blames. */
    erase: draw && erase,
    forgetProved: () => setProved([]),
    isElsewhere: () =>
      question()?.nextMove === false &&
      head() !== undefined &&
      hint()?.type !== 'mistake' &&
      hint()?.lines.flat().includes(head()!) === false,
    /** Proved lines that the player has not reached. */
    waiting: () => withoutEdges(proved(), [...marks().lines, ...(hint()?.lines ?? [])]),
  };
}
