import { dequal } from 'dequal';
import { batch, createEffect, createMemo, createSignal, on } from 'solid-js';
import { isBlank, messageOf, NO_MARKS, withoutMarks, type Marks } from '../../engine/doors/core';
import {
  EDITION,
  hasMovesIn,
  nearestOffered,
  noticeOf,
  Progress,
  statusOf,
  withVariant,
  type Choice,
  type Game,
  type KindName,
  type Puzzle,
  type SeededChoice,
} from '../../engine/doors/kinds';
import { createMaker } from '../generator/maker';
import { askVerdict } from '../help/diagnosis';
import { noteHelp, remember } from '../help/helped';
import type { HelpHost } from '../help/session';
import type {
  WithAddresses,
  WithBackups,
  WithImages,
  WithLibrary,
  WithPrinting,
} from '../host/services';
import type { WithStores } from '../host/stores';
import { createGames, isFinished } from '../library-state/games';
import { createProblem } from '../state/problem';
import { createDeepMemo, createQuery, valueOf } from '../state/query';
import { changing, createLoading, createStored, UNREADABLE } from '../state/stored';
import { startFollowUps } from './follow-ups';
import { createInPlay, type NewGame } from './in-play';
import { createGameIntake } from './intake';

export type PanelHost = HelpHost &
  WithImages &
  WithAddresses &
  WithLibrary &
  WithBackups &
  WithPrinting &
  WithStores<
    'settings' | 'preferences' | 'editor' | 'bestTimes' | 'learnt' | 'played' | 'handover'
  >;

export type View =
  | { name: 'game' | 'learn' | 'solve' }
  | { name: 'library'; news?: string }
  | { name: 'lesson'; technique: string }
  | { name: 'review'; id: string };

export async function loadPanel({ stores, loadLibrary }: PanelHost) {
  const [preferences, bestTimes, learnt, settings, editor, handover, libraryProblem] =
    await Promise.all([
      stores.preferences.load(),
      stores.bestTimes.load(),
      stores.learnt.load(),
      stores.settings.load(),
      stores.editor.load(),
      stores.handover.load(),
      loadLibrary().then(
        ({ foundUnreadable }) => foundUnreadable && UNREADABLE,
        (error: unknown) =>
          `Some of your games could not be opened, but none is lost: ${messageOf(error)}`,
      ),
    ]);
  return { preferences, bestTimes, learnt, settings, editor, handover, libraryProblem };
}

export type PanelModel = ReturnType<typeof createPanelModel>;

export function createPanelModel(host: PanelHost, loaded: Awaited<ReturnType<typeof loadPanel>>) {
  const { ask, stores } = host;
  const problem = createProblem();
  if (loaded.libraryProblem) problem.report(loaded.libraryProblem);
  const [preferences, prefer] = changing(
    createStored(stores.preferences, loaded.preferences, problem.report),
  );
  const [settings, changeSettings] = changing(
    createStored(stores.settings, loaded.settings, problem.report),
  );
  const [bestTimes] = createStored(stores.bestTimes, loaded.bestTimes, problem.report);
  const [learnt, setLearnt] = createStored(stores.learnt, loaded.learnt, problem.report);
  const [handover, setHandover] = createStored(stores.handover, loaded.handover, problem.report);
  // Each window keeps its own tab. The stored one is only where the next window starts.
  const [kind, setKind] = createSignal(loaded.preferences.kind);
  const [seed, setSeed] = createSignal('');
  const choice = createMemo(() => preferences().choices[kind()]);

  const [playedBoards] = createLoading(stores.played, []);
  const games = createGames(host.library, problem.report);
  if (games.damage() && games.damage() !== loaded.preferences.damageTold) {
    problem.report(games.damage());
    prefer({ damageTold: games.damage() });
  }
  const inPlay = createInPlay(games, playedBoards);
  const game = createMemo(() => inPlay.gameOf(kind()));
  const maker = createMaker(ask);
  const recentGames = createMemo(() => [game() ?? [], games.recent(kind())].flat());
  startFollowUps({ ask, games, recentGames });

  /** The views that led to the one showing, with it last. The game lies under them all. */
  const [trail, setTrail] = createSignal<View[]>([]);
  const view = createMemo((): View => trail().at(-1) ?? { name: 'game' });
  const lessons = createQuery(
    () => (['learn', 'lesson'].includes(view().name) ? kind() : undefined),
    (kind, signal) => ask('lessons', { kind }, signal),
  );

  function showKind(next: KindName) {
    if (next === kind()) return;
    problem.clear();
    setKind(next);
    prefer({ kind: next });
  }

  function show(next: View) {
    const isTopmost = ['game', 'library', 'learn'].includes(next.name);
    const before = trail().filter(({ name }) => !isTopmost && name !== next.name);
    batch(() => {
      if (next.name === 'review') showKind(games.find(next.id)!.puzzle.kind);
      setTrail(next.name === 'game' ? [] : [...before, next]);
    });
  }

  const showGameOf = (wanted: { kind: KindName }) =>
    batch(() => [problem.clear(), showKind(wanted.kind), setTrail([])]);

  const make = (wanted: Choice, from: string) =>
    void maker.make(wanted, from).then((made) => made && inPlay.start(made), problem.report);

  /** An empty seed means any puzzle. */
  function generate(wanted: Choice, from = '') {
    batch(() => {
      showGameOf(wanted);
      make(wanted, from.trim());
    });
  }

  const resume = (kept: Game) =>
    batch(() => [maker.cancel(), inPlay.open(kept), showGameOf(kept.puzzle)]);
  const start = (made: NewGame, log?: string) =>
    batch(() => [maker.cancel(), inPlay.start(made, log), showGameOf(made.puzzle)]);

  /** Starts a puzzle from outside, or goes on with it if it is here already, and has any marks that came with it. */
  function take(puzzle: Puzzle, marks: Marks = NO_MARKS, more?: Pick<Game, 'id'>) {
    const hasMarks = ({ id }: Game) =>
      isBlank(withoutMarks(marks, new Progress(puzzle, games.logOf(id)).marks));
    const begun = games
      .started()
      .find(
        (each) =>
          !isFinished(each) && !each.isFromPage && dequal(each.puzzle, puzzle) && hasMarks(each),
      );
    if (begun) resume(begun);
    else if (isBlank(marks)) start({ puzzle, isUnchecked: true, ...more });
    else
      start(
        { puzzle, isUnchecked: true, isPartlyTimed: true, ...more },
        new Progress(puzzle).entriesFor([{ marks, seconds: 0 }]),
      );
  }

  /** The moves made so far come along, as all of them are still allowed. */
  function allowVariant(kept: Game) {
    const changes = { notice: undefined, needsVariant: undefined, isUnchecked: true };
    const allowed = {
      ...kept,
      ...changes,
      id: crypto.randomUUID(),
      puzzle: withVariant(kept.puzzle),
    };
    batch(() => {
      games.save(allowed, games.logOf(kept.id));
      resume(allowed);
      games.discard(kept.id);
    });
  }

  /** What the player has seen of a puzzle outlasts its game. */
  function deleteGame(kept: Game) {
    const isPlayed = hasMovesIn(games.logOf(kept.id));
    games.delete(kept);
    if (kept.helped) noteHelp(host, kept.puzzle).catch(problem.report);
    if (isPlayed) remember(stores.played, [kept.puzzle]).catch(problem.report);
  }

  /** One that is waiting for the editor to read it. */
  const [picture, setPicture] = createSignal<File>();
  const intake = createGameIntake({
    ask,
    games,
    problem,
    onOne: take,
    onPicture: (file) => [show({ name: 'solve' }), setPicture(file)],
    onSeveral: (news) => show({ name: 'library', news }),
    onNamed(named) {
      if ('booklet' in named) {
        const { booklet, pickedCount } = named;
        return host.openPrint({ choice: choice(), ...booklet, pickedCount });
      }
      const { seed: from, ...wanted } = named.options;
      generate(wanted, from);
    },
  });

  async function print(game: Game) {
    const { puzzle, options, difficulty, notice } = game;
    const solved = await askVerdict(ask, { puzzle, status: statusOf(game) });
    const onScreen = {
      puzzle,
      options,
      difficulty,
      solution: solved.solutions[0],
      notice: notice ?? noticeOf(puzzle, solved),
    };
    await host.openPrint({
      choice: preferences().choices[puzzle.kind],
      seed: seed().trim(),
      onScreen,
    });
  }

  createEffect(
    on(handover, (given) => {
      if (!given) return;
      if (given.to === 'play') take(given.puzzle, given.marks, { id: given.id });
      else if (games.find(given.id)) show({ name: 'review', id: given.id });
      setHandover(null);
    }),
  );
  const kindWanted = createMemo(() => (view().name === 'game' && !game() ? kind() : undefined));
  createEffect(
    on(kindWanted, (wanted) => {
      if (wanted && !game() && maker.making()?.kind !== wanted) make(choice(), '');
    }),
  );
  /** What Next would make. */
  const nextChoice = createDeepMemo(() => choiceLike(game()?.options) ?? choice());
  const choiceAhead = createMemo(() => game() && (isFinished(game()!) ? nextChoice() : choice()));
  createEffect(() => choiceAhead() && maker.prepare(choiceAhead()!));

  return {
    host,
    problem,
    preferences,
    prefer,
    kind,
    showKind,
    view,
    show,
    goBack: () => setTrail(trail().slice(0, -1)),
    games,
    game,
    claim: inPlay.claim,
    choice,
    setChoice: (next: Choice) => prefer({ choices: { ...preferences().choices, [kind()]: next } }),
    seed,
    setSeed,
    bestTimes,
    lessons: () => valueOf(lessons()),
    learnt,
    setLearnt,
    settings,
    changeSettings,
    editorBoards: createStored(stores.editor, loaded.editor, problem.report),
    making: maker.making,
    cancel: maker.cancel,
    generate,
    next: () => generate(nextChoice()),
    resume,
    deleteGame,
    playAgain: ({ puzzle, difficulty, options, notice, needsVariant, isUnchecked }: Game) =>
      start({ puzzle, difficulty, options, notice, needsVariant, isUnchecked }),
    allowVariant,
    take,
    intake,
    picture,
    setPicture,
    print: (kept: Game) => void print(kept).catch(problem.report),
  };
}

/** Another puzzle of the same sort, or the nearest to it if the game is from another edition. */
function choiceLike(options: SeededChoice | undefined): Choice | undefined {
  if (!options) return undefined;
  const choice: Choice & { seed?: string } = { ...options };
  delete choice.seed;
  return choice.edition === EDITION ? choice : nearestOffered(choice);
}
