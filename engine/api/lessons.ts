import { heavyKindOf } from '../kinds/heavy';
import type { KindName, Puzzle } from '../kinds/light';
import type { Hint } from '../techniques/teacher';
import type { Lesson } from '../techniques/technique';
import { hint } from './hint';

export type ShownLesson = Lesson<Puzzle> & { example: { hint: Hint } };

const worked = new Map<Lesson<Puzzle>, ShownLesson>();

/** A kind's lessons, or some of them, each with the hint that its example gives. */
export function lessonsOf(kind: KindName, codes?: string[]): ShownLesson[] {
  const wanted = heavyKindOf({ kind }).teaching.techniques.filter(
    ({ code }) => codes?.includes(code) ?? true,
  );
  return wanted.map((technique) => {
    const { code, name, lesson, example } = technique;
    if (!worked.has(technique))
      worked.set(technique, {
        code,
        name,
        lesson,
        example: { ...example, hint: hint(example.puzzle, example.marks) },
      });
    return worked.get(technique)!;
  });
}
