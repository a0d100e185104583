import { expect, test } from 'vitest';
import { formatResult, pathOfResult, puzzleIn } from '../../components/app-state/results';
import { formatCode, parsePuzzle } from '../../engine';
import { parseSite } from '../../engine/doors/kinds';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { gameOf } from '../support/logs';

const CODE = formatCode(ONE_PATH);

test.each([
  ['https://example.test', 'https://example.test/'],
  [' example.test/puzzles ', 'https://example.test/puzzles/'],
  ['http://localhost:4173/a/index.html?b#/new', 'http://localhost:4173/a/'],
  ['localhost:5173', 'http://localhost:5173/'],
  ['javascript://example.test/%0aalert(1)', undefined],
  ['my site', undefined],
  ['puzzles', undefined],
  ['', undefined],
])('the site “%s” is %s', (typed, site) => expect(parseSite(typed)).toBe(site));

test.each([undefined, 'https://example.test/'])(
  'a result with the site %s is read back',
  (site) => {
    const text = formatResult(gameOf('a', ONE_PATH, { finishedIn: 3725 }), ['Flawless'], site);
    for (const pasted of [text, `Look!\r\n${text.replaceAll('\n', '\r\n')}\r\n`])
      expect(pathOfResult(pasted)).toBe(`/beat/3725/${CODE}`);
    expect(parsePuzzle(text).puzzle).toEqual(ONE_PATH);
    expect(pathOfResult(text.slice(0, -1))).toBeUndefined();
    expect(pathOfResult(`${formatCode(TWO_PATHS)}\n${text}`)).toBeUndefined();
  },
);

test('punctuation after a link is no part of its code, but a letter is', () => {
  for (const after of ['', '.', ').', '%20', '%E2%80%9D'])
    expect(puzzleIn(CODE + after)).toEqual(ONE_PATH);
  expect(puzzleIn(`${CODE}a`)).toBeUndefined();
});
