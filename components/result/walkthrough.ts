import { createComputed, createMemo, createSignal, on, type Accessor } from 'solid-js';
import type { Ask } from '../../engine/jobs';
import type { ZipPuzzle } from '../../engine/puzzle';
import { createJsonMemo, createQuery, valueOf } from '../query';
import { createReplay } from './replay';

interface WalkthroughOptions {
  puzzle: Accessor<ZipPuzzle | undefined>;
  ask: Ask;
  /** Whether a new answer draws itself from the start. */
  replays: Accessor<boolean>;
}

export type Walkthrough = ReturnType<typeof createWalkthrough>;

/** A Zip board's answer and the user's place in it. The overlay and the popup each show one. */
export function createWalkthrough(options: WalkthroughOptions) {
  const puzzle = createJsonMemo(options.puzzle);
  const answer = createQuery(puzzle, (puzzle, signal) => options.ask('solve', { puzzle }, signal));
  const paths = createMemo(() => valueOf(answer())?.solutions.map(([path]) => path!) ?? []);
  const [chosen, choose] = createSignal(0);
  const path = createMemo(() => paths()[chosen()] ?? []);
  const replay = createReplay(() => path().length);

  createComputed(
    on(paths, () => {
      choose(0);
      replay.present(options.replays());
    }),
  );

  return { puzzle, answer, path, otherPath: () => paths()[1 - chosen()], chosen, choose, replay };
}
