// @vitest-environment happy-dom
import { renderHook } from '@solidjs/testing-library';
import { createComputed } from 'solid-js';
import { expect, test } from 'vitest';
import { createHelp } from '../../components/help/session';
import { verdictOf } from '../../components/help/verdict';
import { solve } from '../../engine';
import { NO_MARKS, withoutEdges } from '../../engine/doors/core';
import { edgesOfSolution, EXAMPLE } from '../../engine/doors/kinds';
import { edgesOf } from '../support/boards';
import { memoryHost } from '../support/memory-host';
import { slowToProve } from '../support/slow-to-prove';

/** A session whose proof waits for `endProof`. That is given the proof's result, as from another worker. */
function open(puzzle, options) {
  const [host, asked, titles] = [memoryHost(), [], []];
  let endProof;
  const proof = new Promise((resolve) => (endProof = resolve));
  const ask = (name, input) => (asked.push(name), name === 'prove' ? proof : host.ask(name, input));
  const { result: help } = renderHook(() => {
    const help = createHelp({
      host: { ...host, ask },
      puzzle: () => puzzle,
      reveal: () => 'path',
      ...options,
    });
    createComputed(() => titles.push(verdictOf(help, 'unknown').title));
    return help;
  });
  async function hint() {
    help.hints.dismiss();
    help.hints.request();
    await expect.poll(help.hints.hint).toBeDefined();
    return help.hints.hint();
  }
  return { help, hint, asked, endProof, titles: () => [...new Set(titles)] };
}

function oneWrongLine(puzzle) {
  const answer = edgesOfSolution(puzzle, solve(puzzle, { prove: false }).solutions[0]);
  return { ...NO_MARKS, lines: withoutEdges(edgesOf(puzzle), answer).slice(100, 101) };
}

test('a quick board needs one request for its verdict, and shows no other on the way', async () => {
  const { help, asked, titles } = open(EXAMPLE);
  await expect.poll(help.difficulty).toBeDefined();
  expect(asked).toEqual(['solve', 'grade']);
  expect(titles()).toEqual(['Solving…', 'Exactly one path']);
});

test('the answer and hints come before a long proof, and the verdict and grade after it', async () => {
  const puzzle = slowToProve();
  const { help, hint, endProof, titles } = open(puzzle);
  await expect.poll(help.shown).toHaveLength(400 - puzzle.pairs.length);
  const answers = help.answers();
  expect([(await hint()).type, help.status()]).toEqual(['deduction', undefined]);
  endProof(solve(puzzle));
  await expect.poll(help.difficulty).toBeDefined();
  expect(titles()).toEqual(['Solving…', 'One answer found', 'Exactly one answer']);
  expect(help.answers()).toBe(answers);
});

test('a line is shown as wrong only once the proof is in', async () => {
  const puzzle = slowToProve();
  const marks = oneWrongLine(puzzle);
  const { help, hint, asked, endProof } = open(puzzle, { marks: () => marks });
  await expect.poll(help.isProving).toBe(true);
  expect(help.wrongLines()).toEqual([]);
  endProof(solve(puzzle));
  await expect.poll(help.wrongLines).toEqual(marks.lines);
  expect((await hint()).reason.values.case).toBe('certain');
  expect(asked).not.toContain('continue');
});

test('a board that must have one answer shows none until it is proved', async () => {
  const puzzle = slowToProve();
  const { help, endProof, titles } = open(puzzle, { needsOneAnswer: () => true });
  await expect.poll(help.isProving).toBe(true);
  expect([help.shown(), help.isHelped(), titles()]).toEqual([[], false, ['Solving…']]);
  endProof(solve(puzzle));
  await expect.poll(help.shown).not.toEqual([]);
});

test('a game’s answer is shown with no proof, as its verdict is stored', async () => {
  const { help, asked } = open(slowToProve(), {
    draw() {},
    reveal: () => 'hints',
    status: () => 'unique',
  });
  help.showAll();
  await expect.poll(help.shown).not.toEqual([]);
  expect(asked).toEqual(['solve']);
});
