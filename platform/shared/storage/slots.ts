import * as v from 'valibot';
import { areEdges, range } from '../../../engine/doors/core';
import {
  byKind,
  codesOf,
  formatEntry,
  KIND_NAMES,
  type LoggedGame,
} from '../../../engine/doors/kinds';
import { count, difficulty, generateOptions, marks, puzzle } from '../schemas';
import type { Area } from './area';
import { Library } from './library';
import { defineFormat, openStore } from './store';

/** Before the library, each kind had a slot: its game, the one before it, and a clock. */

const slotGame = v.pipe(
  v.object({
    id: v.string(),
    puzzle,
    difficulty: v.optional(difficulty),
    options: v.optional(generateOptions),
    notice: v.optional(v.string()),
    moves: v.array(v.object({ added: marks, removed: marks })),
    played: count,
    helped: v.boolean(),
    finishedIn: v.optional(count),
  }),
  v.check(({ puzzle, moves, played }) => {
    const edges = moves.flatMap(({ added }) => [...added.lines, ...added.crosses]);
    return played <= moves.length && areEdges(puzzle, edges);
  }),
);

const slots = byKind((kind) => ({
  games: defineFormat({
    key: `game:${kind}`,
    schema: v.object({
      current: v.optional(slotGame),
      replaced: v.optional(v.object({ game: slotGame, seconds: count })),
    }),
    initial: {},
  }),
  clock: defineFormat({
    key: `clock:${kind}`,
    schema: v.object({ game: v.string(), seconds: count }),
    initial: { game: '', seconds: 0 },
  }),
}));

function withLog(
  old: v.InferOutput<typeof slotGame>,
  seconds: number,
  isCurrent: boolean,
): LoggedGame {
  const { moves, played, ...game } = old;
  const entries = [
    ...moves.map(({ added, removed }) =>
      formatEntry({
        action: 'move',
        added: [...codesOf(game.puzzle, added)],
        removed: [...codesOf(game.puzzle, removed)],
      }),
    ),
    ...range(moves.length - played).map(() => formatEntry({ action: 'undo' })),
  ];
  // The moves were not timed. This keeps the next one from seeming to follow a long pause.
  if (moves.length > 0) entries.push(formatEntry({ action: 'transient', tenths: 10 * seconds }));
  const now = Date.now();
  return {
    game: {
      ...game,
      seconds,
      playedAt: now,
      changedAt: now,
      openedAt: isCurrent ? now : undefined,
    },
    log: entries.join(''),
  };
}

/**
 * Moves the slots' games into the library. A slot is emptied only once they are there, and doing
 * it twice adds nothing. Gives whether any slot could not be read; a copy of that one is kept.
 */
async function emptySlotsInto(library: Library, area: Area): Promise<boolean> {
  const emptied = KIND_NAMES.map(async (kind) => {
    const [games, clock] = [openStore(area, slots[kind].games), openStore(area, slots[kind].clock)];
    const [{ current, replaced }, time] = await Promise.all([games.load(), clock.load()]);
    if (!current && !replaced && !games.foundUnreadable()) return false;
    const seconds = current?.finishedIn ?? (time.game === current?.id ? time.seconds : 0);
    await library.merge([
      ...(current ? [withLog(current, seconds, true)] : []),
      ...(replaced ? [withLog(replaced.game, replaced.seconds, false)] : []),
    ]);
    await games.save({});
    return games.foundUnreadable();
  });
  return (await Promise.all(emptied)).includes(true);
}

/** The library in an area. Loading it also moves in any games that are still in slots. */
export function openLibrary(area: Area) {
  const library = new Library(area);
  async function loadLibrary() {
    await library.load();
    return { foundUnreadable: await emptySlotsInto(library, area) };
  }
  return { library, loadLibrary };
}
