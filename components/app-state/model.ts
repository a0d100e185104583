import { createComputed, createEffect, createMemo, createSignal, on } from 'solid-js';
import { messageOf } from '../../engine/doors/core';
import {
  hasMovesIn,
  KIND_NAMES,
  noticeOf,
  parseSite,
  statusOf,
  type Game,
  type KindName,
} from '../../engine/doors/kinds';
import { askVerdict } from '../help/diagnosis';
import { noteHelp, remember } from '../help/helped';
import type { HelpHost } from '../help/session';
import type {
  WithBackups,
  WithImages,
  WithLibrary,
  WithPrinting,
  WithSite,
} from '../host/services';
import type { WithStores } from '../host/stores';
import { dayOf } from '../library-state/days';
import { createGames, isFinished } from '../library-state/games';
import { createProblem } from '../state/problem';
import { changing, createStored, UNREADABLE } from '../state/stored';
import { createDailies } from './dailies';
import { startFollowUps } from './follow-ups';
import { createInPlay } from './in-play';
import { createGameIntake } from './intake';
import { createNavigation } from './navigation';
import { paths } from './paths';
import { createStarting } from './starting';

export type AppHost = HelpHost &
  WithImages &
  WithLibrary &
  WithBackups &
  WithPrinting &
  WithSite &
  WithStores<'settings' | 'preferences' | 'editor' | 'handover'> &
  WithStores<'bestTimes' | 'learnt' | 'played' | 'solvedDays'>;

export type Loaded = Awaited<ReturnType<typeof loadApp>>;

export async function loadApp({ stores, loadLibrary }: AppHost) {
  const [
    preferences,
    bestTimes,
    learnt,
    solvedDays,
    played,
    settings,
    editor,
    handover,
    libraryProblem,
  ] = await Promise.all([
    stores.preferences.load(),
    stores.bestTimes.load(),
    stores.learnt.load(),
    stores.solvedDays.load(),
    stores.played.load(),
    stores.settings.load(),
    stores.editor.load(),
    stores.handover.load(),
    loadLibrary().then(
      ({ foundUnreadable }) => foundUnreadable && UNREADABLE,
      (error: unknown) =>
        `Some of your games could not be opened, but none is lost: ${messageOf(error)}`,
    ),
  ]);
  return {
    preferences,
    bestTimes,
    learnt,
    solvedDays,
    played,
    settings,
    editor,
    handover,
    libraryProblem,
  };
}

export type AppModel = ReturnType<typeof createAppModel>;

/** Call it inside the router. */
export function createAppModel(host: AppHost, loaded: Loaded) {
  const { ask, stores } = host;
  const navigation = createNavigation();
  const problem = createProblem();
  /** For bad input, whose message goes with its screen. Any other stays until it is dismissed. */
  const inputProblem = createProblem();
  createComputed(on(navigation.path, inputProblem.clear));
  if (loaded.libraryProblem) problem.report(loaded.libraryProblem);
  const [preferences, prefer] = changing(
    createStored(stores.preferences, loaded.preferences, problem.report),
  );
  const [settings, changeSettings] = changing(
    createStored(stores.settings, loaded.settings, problem.report),
  );
  const [bestTimes] = createStored(stores.bestTimes, loaded.bestTimes, problem.report);
  const [learnt, setLearnt] = createStored(stores.learnt, loaded.learnt, problem.report);
  const [solvedDays] = createStored(stores.solvedDays, loaded.solvedDays, problem.report);
  const [playedBoards] = createStored(stores.played, loaded.played, problem.report);
  const [handover, setHandover] = createStored(stores.handover, loaded.handover, problem.report);
  // Each window keeps its own tab. The stored one is only where the next window starts.
  const [kind, setKind] = createSignal(loaded.preferences.kind);

  const games = createGames(host.library, problem.report);
  if (games.damage() && games.damage() !== loaded.preferences.damageTold) {
    problem.report(games.damage());
    prefer({ damageTold: games.damage() });
  }
  const inPlay = createInPlay(games, playedBoards);
  const { game } = inPlay;
  const dailies = createDailies({ ask, games, inPlay, solvedDays });
  const starting = createStarting({
    ask,
    games,
    inPlay,
    dailies,
    navigation,
    problem: inputProblem,
  });
  const recentGames = createMemo(() => [game() ?? [], KIND_NAMES.flatMap(games.recent)].flat());
  startFollowUps({ ask, games, recentGames });

  /** What the player has seen of a puzzle, and the day that they solved it, outlast its game. */
  function deleteGame(kept: Game) {
    const isPlayed = hasMovesIn(games.logOf(kept.id));
    games.delete(kept);
    if (kept.helped) noteHelp(host, kept.puzzle).catch(problem.report);
    if (isPlayed) remember(stores.played, [kept.puzzle]).catch(problem.report);
    if (isFinished(kept))
      stores.solvedDays
        .update((days) => [...new Set([...days, dayOf(kept.playedAt)])])
        .catch(problem.report);
  }

  /** One that is waiting for the editor to read it. */
  const [picture, setPicture] = createSignal<File>();
  /** Says how many puzzles a paste has added to the library. */
  const [news, setNews] = createSignal<string>();
  const intake = createGameIntake({
    ask,
    games,
    problem: inputProblem,
    onOne: starting.take,
    onResult: navigation.go,
    onPicture: (file) => [navigation.go('/solve'), setPicture(file)],
    onSeveral: (added) => [navigation.go('/library'), prefer({ filters: {} }), setNews(added)],
    onNamed(named) {
      if ('booklet' in named) {
        const { booklet, pickedCount } = named;
        return host.openPrint({ choice: preferences().choices[kind()], ...booklet, pickedCount });
      }
      const { seed, ...choice } = named.options;
      starting.generate(choice, seed);
    },
  });

  async function print(printed: Game) {
    const { puzzle, options, difficulty, notice } = printed;
    const solved = await askVerdict(ask, { puzzle, status: statusOf(printed) });
    const onScreen = {
      puzzle,
      options,
      difficulty,
      solution: solved.solutions[0],
      notice: notice ?? noticeOf(puzzle, solved),
    };
    await host.openPrint({ choice: preferences().choices[puzzle.kind], seed: '', onScreen });
  }

  createEffect(
    on(handover, (given) => {
      if (!given) return;
      if (given.to === 'play') starting.take(given.puzzle, given.marks, { id: given.id });
      else if (games.find(given.id)) navigation.go(paths.review(given.id));
      setHandover(null);
    }),
  );

  return {
    ...starting,
    host,
    navigation,
    problem,
    inputProblem,
    preferences,
    prefer,
    settings,
    changeSettings,
    /** The tab that the generator and the lessons show. */
    kind,
    setKind: (next: KindName) => [setKind(next), prefer({ kind: next })],
    games,
    /** The game that this window has in play. */
    game,
    /** That game, or else the one opened last anywhere. */
    latestGame: () => game() ?? inPlay.lastOpened(),
    deleteGame,
    dailies,
    bestTimes,
    solvedDays,
    learnt,
    learn: (lesson: string) => setLearnt([...new Set([...learnt(), lesson])]),
    site: () => parseSite(preferences().site) ?? parseSite(host.site),
    knowsRules: (known: KindName) => learnt().includes(`${known}/rules`) || games.hasSolved(known),
    editorBoards: createStored(stores.editor, loaded.editor, problem.report),
    intake,
    picture,
    setPicture,
    news,
    setNews,
    print: (printed: Game) => void print(printed).catch(problem.report),
  };
}
