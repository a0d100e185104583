import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { solve, TECHNIQUES } from '../../engine';
import { lessonsOf } from '../../engine/api/lessons';
import { checkHint } from '../support/hint-checker/check-hint';

const manual = readFileSync('docs/hints.md', 'utf8');

test.each(TECHNIQUES)(
  '$kind: “$name” has a short lesson, and an example that needs it',
  ({ kind, code, name, lesson }) => {
    const [{ example }] = lessonsOf(kind, [code]);
    expect(lesson.match(/[.?](\s|$)/g).length).toBeOneOf([2, 3]);
    expect(solve(example.puzzle).status).toBe('unique');
    expect(example.hint).toMatchObject({ type: 'deduction', technique: code });
    checkHint(example.puzzle, example.marks, example.hint);
    expect(manual).toMatch(new RegExp(`\\| \`${code}\` +\\| ${name.replace('?', '\\?')} +\\|`));
  },
);
