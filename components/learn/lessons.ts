import { range } from '../../engine/doors/core';
import type { KindName, ShownLesson } from '../../engine/doors/kinds';
import type { AppModel } from '../app-state/model';
import { createQuery, valueOf } from '../state/query';

export const EXERCISES = range(3).map((index) => index + 1);

/** So that a screen that is come back to does not wait for a worker. */
const known = new Map<KindName, ShownLesson[]>();

export function createLessons({ host }: AppModel, kind: () => KindName) {
  const query = createQuery(kind, async (kind, signal) => {
    if (!known.has(kind)) known.set(kind, await host.ask('lessons', { kind }, signal));
    return known.get(kind)!;
  });
  return () => valueOf(query());
}

/** A finished lesson is stored by its name. Until then, each solved position is, by its number. */
export function progressIn({ learnt, learn }: AppModel, kind: KindName, technique: string) {
  const name = `${kind}/${technique}`;
  const isSolved = (number: number) =>
    learnt().some((key) => key === name || key === `${name}/${number}`);
  return {
    isSolved,
    noteSolved(solved: number) {
      const isLast = EXERCISES.every((number) => number === solved || isSolved(number));
      learn(isLast ? name : `${name}/${solved}`);
    },
  };
}
