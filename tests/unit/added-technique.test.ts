import { expect, onTestFinished, test, vi } from 'vitest';
import { grade, hint, solve } from '../../engine';
import { exerciseFor, lessonsOf } from '../../engine/api/lessons';
import { choiceFor } from '../../engine/api/practice';
import { HEAVY_KINDS } from '../../engine/kinds/heavy';
import { fingerprintsOf, RECORDED } from '../support/fingerprints';
import { checkHint } from '../support/hint-checker/check-hint';

const ROWS = /^(numberlink 5x6|pearl 7x7|zip 5x6) /;

test.each(RECORDED.filter(({ recorded }) => ROWS.test(recorded)))(
  'a technique added to $kind gets hints and a lesson, and changes no seed or grade',
  (row) => {
    const { techniques } = HEAVY_KINDS[row.kind].teaching;
    const [first] = techniques;
    // As the easiest of all, it would be the first that any grader or generator asked.
    const findAt = vi.fn(first.findAt);
    techniques.unshift({ ...first, code: 'added', findAt, exercises: [first.example] });
    onTestFinished(() => void techniques.shift());

    const checkGrade = ({ puzzle, difficulty }) => expect(grade(puzzle)).toBe(difficulty);
    expect(fingerprintsOf(row, checkGrade)).toBe(row.recorded);
    expect(findAt).not.toHaveBeenCalled();

    expect(hint(first.example.puzzle, first.example.marks).steps[0].technique).toBe('added');
    expect(lessonsOf(row.kind, ['added'])).toMatchObject([{ lesson: first.lesson }]);
    expect(choiceFor(row.kind, 'added')).toBeUndefined();
    expect(exerciseFor(row.kind, 'added', 1).hint.technique).toBe('added');
  },
);

const ungraded = Object.entries(HEAVY_KINDS).flatMap(([kind, { teaching }]) =>
  teaching.techniques.filter(({ code }) => !choiceFor(kind, code)).map(({ code }) => [kind, code]),
);

test.each(ungraded)(
  '%s’s %s, which no generator knows, has three positions of its own',
  (kind, code) => {
    for (const number of [1, 2, 3]) {
      const { puzzle, marks, hint } = exerciseFor(kind, code, number);
      expect(solve(puzzle).status).toBe('unique');
      expect(hint.steps[0].technique).toBe(code);
      checkHint(puzzle, marks, hint);
    }
  },
);
