import { batch, createComputed, on } from 'solid-js';
import { isBlank, NO_MARKS, withoutMarks, type Marks } from '../../engine/doors/core';
import {
  choiceFor,
  Progress,
  withVariant,
  type Ask,
  type Choice,
  type Game,
  type KindName,
  type Puzzle,
} from '../../engine/doors/kinds';
import { createMaker } from '../generator/maker';
import { dailyOptions, type Day } from '../library-state/days';
import { isFinished, type Games } from '../library-state/games';
import type { ProblemState } from '../state/problem';
import type { createDailies } from './dailies';
import { lastOpenedOf, type createInPlay, type NewGame } from './in-play';
import type { createNavigation } from './navigation';
import { paths } from './paths';

interface StartingOptions {
  ask: Ask;
  games: Games;
  inPlay: ReturnType<typeof createInPlay>;
  dailies: ReturnType<typeof createDailies>;
  navigation: ReturnType<typeof createNavigation>;
  problem: ProblemState;
}

/** Every way into a game. Each puts it in play, and goes to its address. */
export function createStarting({
  ask,
  games,
  inPlay,
  dailies,
  navigation,
  problem,
}: StartingOptions) {
  const maker = createMaker(ask);
  // A puzzle that takes long to make must not pull the user off another screen.
  createComputed(on(navigation.path, maker.cancel, { defer: true }));

  function show(puzzle: Puzzle, putInPlay: () => void) {
    maker.cancel();
    putInPlay();
    navigation.go(paths.play(puzzle));
  }
  const resume = (game: Game) => show(game.puzzle, () => inPlay.open(game));
  const start = (made: NewGame, log?: string) => show(made.puzzle, () => inPlay.start(made, log));

  /** An empty seed means any puzzle. */
  function generate(choice: Choice, seed = '') {
    problem.clear();
    maker.make(choice, seed.trim()).then((made) => made && start(made), problem.report);
  }

  const ownGamesOf = (puzzle: Puzzle) => inPlay.gamesOf(puzzle).filter((game) => !game.isFromPage);

  return {
    making: maker.making,
    cancel: maker.cancel,
    prepare: maker.prepare,
    generate,
    resume,

    /** For an address: puts the puzzle's latest game in play, or a new one. */
    enter(puzzle: Puzzle) {
      const own = ownGamesOf(puzzle);
      if (own.includes(inPlay.game()!)) return;
      if (own.length > 0) inPlay.open(lastOpenedOf(own)!);
      else inPlay.start({ puzzle, isUnchecked: true, isFromLink: true });
    },

    /** Starts a puzzle from outside, or goes on with it if it is here already, and has any marks that came with it. */
    take(puzzle: Puzzle, marks: Marks = NO_MARKS, more?: Pick<Game, 'id'>) {
      const hasMarks = (game: Game) => isBlank(withoutMarks(marks, games.marksOf(game)));
      const begun = lastOpenedOf(
        ownGamesOf(puzzle).filter(
          (game) => games.isStarted(game) && !isFinished(game) && hasMarks(game),
        ),
      );
      if (begun) resume(begun);
      else if (isBlank(marks)) start({ puzzle, isUnchecked: true, ...more });
      else
        start(
          { puzzle, isUnchecked: true, isPartlyTimed: true, ...more },
          new Progress(puzzle).entriesFor([{ marks, seconds: 0 }]),
        );
    },

    playDaily(kind: KindName, day: Day = dailies.today()) {
      const [begun, made] = [dailies.gameOf(kind, day), dailies.madeFor(kind, day)];
      if (begun) resume(begun);
      else if (made) start(made);
      else {
        const { seed, ...choice } = dailyOptions(kind, day);
        generate(choice, seed);
      }
    },

    playAgain: ({ puzzle, difficulty, options, notice, needsVariant, isUnchecked }: Game) =>
      start({ puzzle, difficulty, options, notice, needsVariant, isUnchecked }),

    /** Starts a puzzle that needs a technique or, where none can be made, opens its lesson. */
    practise(kind: KindName, technique: string) {
      const choice = choiceFor(kind, technique);
      if (choice) generate(choice);
      else navigation.go(paths.lesson(kind, technique));
    },

    /** The moves made so far come along, as all of them are still allowed. */
    allowVariant(game: Game) {
      const changes = { notice: undefined, needsVariant: undefined, isUnchecked: true };
      const allowed = {
        ...game,
        ...changes,
        id: crypto.randomUUID(),
        puzzle: withVariant(game.puzzle),
      };
      batch(() => {
        inPlay.open(allowed, games.logOf(game.id));
        games.discard(game.id);
      });
      navigation.go(paths.play(allowed.puzzle), true);
    },
  };
}
