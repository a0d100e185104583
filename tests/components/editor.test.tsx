// @vitest-environment happy-dom
import { configure, fireEvent, render, screen } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { describe, expect, test } from 'vitest';
import { createEditorHelp, Editor } from '../../components/editor/editor';
import { createOwnBoards } from '../../components/editor/edits';
import { edgesOfPath, emptyDraft, NOT_ONE_ANSWER } from '../../engine/doors/core';
import { draftOf, EXAMPLE, KIND_NAMES, KINDS } from '../../engine/doors/kinds';
import { ONE_PATH, TWO_PATHS } from '../support/boards';
import { memoryHost } from '../support/memory-host';

// The default of one second is too little on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

const blank = (kind) => ({ draft: emptyDraft(kind, { rows: 3, cols: 4 }), source: 'hand' });
const typed = (puzzle) => ({ draft: draftOf(puzzle), source: 'hand' });

function openEditor(reading = blank('zip'), reveal = 'path') {
  let boards;
  render(() => {
    boards = createOwnBoards(createSignal({ kind: 'zip', histories: {} }));
    boards.open(reading);
    const help = createEditorHelp(memoryHost(), boards.edits, () => reveal);
    return (
      <Editor help={help} edits={boards.edits} settings={{}} onKind={boards.setKind}>
        <p>Ready</p>
      </Editor>
    );
  });
  return { ...boards, draft: boards.edits.draft };
}
const cellAt = (cell) => screen.getAllByRole('gridcell')[cell];
const press = (...cells) =>
  cells.forEach((cell) => fireEvent.keyDown(cellAt(cell), { key: 'Enter' }));
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));
const enter = (label, ...values) =>
  values.forEach((value) => fireEvent.input(screen.getByLabelText(label), { target: { value } }));
const status = () => expect.poll(() => screen.getByRole('status').textContent);
const drawnAnswer = () =>
  [...document.querySelectorAll('.answer path')].map((path) => path.getAttribute('d')).join('');

test('each press takes the lowest free number, and a numbered cell gives its own up', () => {
  const { draft } = openEditor();
  press(0, 5, 7, 5);
  expect(draft().clues).toEqual([1, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0]);
  press(9, 11, 11);
  expect(draft().clues).toEqual([1, 0, 0, 0, 0, 0, 0, 3, 0, 2, 0, 0]);
});

test('a cell and then its neighbour adds a wall, and the same again removes it', () => {
  const { draft } = openEditor();
  click('Add walls');
  press(3, 4, 5);
  expect(draft().walls).toEqual([[4, 5]]);
  expect(screen.getByRole('gridcell', { name: 'Row 2, column 1, wall to the right' })).toBeTruthy();
  press(5, 4);
  expect(draft().walls).toEqual([]);
});

test.each(['zip', 'numberlink'])(
  'two digits typed into a %s are one number, and one step',
  (kind) => {
    const { draft } = openEditor(blank(kind));
    for (const key of '12') fireEvent.keyDown(cellAt(5), { key });
    expect(draft().clues[5]).toBe(12);
    click('Undo');
    expect(draft()).toEqual(blank(kind).draft);
  },
);

test('each kind keeps a board and a history of its own', () => {
  const { draft } = openEditor(typed(ONE_PATH));
  const choose = (value) =>
    fireEvent.change(screen.getByLabelText('Puzzle'), { target: { value } });
  choose('pearl');
  press(0, 0);
  expect(cellAt(0).getAttribute('aria-label')).toMatch(/black pearl$/);
  choose('zip');
  expect(draft()).toEqual(draftOf(ONE_PATH));
});

describe.each(KIND_NAMES)('a %s', (kind) => {
  const { example } = KINDS[kind].editing;

  test('is not cropped on the way to 20 columns, and one Undo takes the change back', () => {
    const { draft } = openEditor(typed(example));
    enter('Columns', '2', '20');
    expect(draft().cols).toBe(20);
    enter('Columns', String(example.cols));
    expect(draft()).toEqual(draftOf(example));
    enter('Columns', '2', '20');
    click('Undo');
    expect(draft()).toEqual(draftOf(example));
  });

  test('is not cropped by a size past the limit, which passes through a smaller one', () => {
    const { draft } = openEditor(typed(example));
    enter('Columns', '2', '250');
    expect(draft()).toEqual(draftOf(example));
  });

  test('shows none of its answer under Hints only, until that is asked for', async () => {
    openEditor(typed(example), 'hints');
    await status().toMatch(/^Exactly one/);
    expect(drawnAnswer()).toBe('');
    click('Hint');
    await screen.findByRole('note');
    click(/^Show (answer|whole path)$/);
    expect(drawnAnswer()).toMatch(/^M/);
    click('Clear');
    click('Undo');
    await status().toMatch(/^Exactly one/);
    expect(drawnAnswer()).toBe('');
  });

  test('shows a piece of its answer at a time under Next number', async () => {
    openEditor(typed(example), 'next');
    const length = () => Number(screen.getByRole('slider').getAttribute('max'));
    await status().toMatch(/^Exactly one/);
    const first = length();
    click(/more/);
    expect(length()).toBeGreaterThan(first);
    expect(length()).toBeLessThan((example.rows * example.cols) / 2 + 1);
  });
});

test('a pair that is cut in half by a resize leaves no verdict on the board that was', async () => {
  openEditor({ draft: emptyDraft('numberlink', { rows: 2, cols: 3 }), source: 'hand' });
  press(1, 2);
  await status().toBe('Exactly one answer');
  enter('Columns', '2');
  expect([screen.getByRole('status').textContent, drawnAnswer()]).toEqual([
    'Place the other 1',
    '',
  ]);
});

test('help starts from the marks that came with a board', async () => {
  const marks = { lines: edgesOfPath([4, 1, 0]), crosses: [] };
  openEditor({ ...typed(ONE_PATH), marks });
  expect((await screen.findByRole('alert')).textContent).toBe('Wrong turn: go back 1 cell.');
});

describe('a doubted picture', () => {
  const doubts = { cells: [4], walls: [], notes: [], picture: 'data:image/png;base64,' };
  const DOUBTED = { draft: draftOf(ONE_PATH), source: 'picture', doubts };
  const isDoubted = () => {
    const signs = [
      screen.queryByText('Check this reading'),
      screen.queryByLabelText(/in the picture/),
    ];
    expect(!!signs[0]).toBe(!!signs[1]);
    expect(!!signs[0]).toBe(!screen.queryByText('Ready'));
    return !!signs[0];
  };

  test.each([
    ['another board', EXAMPLE],
    ['a like board', { ...ONE_PATH, numbers: [0, 4, 6] }],
    ['the same board', ONE_PATH],
  ])('comes back doubted when a clean picture of %s is undone', (_, puzzle) => {
    const { open } = openEditor(DOUBTED);
    open({ draft: draftOf(puzzle), source: 'picture' });
    expect(isDoubted()).toBe(false);
    click('Undo');
    expect(isDoubted()).toBe(true);
  });

  test('has nothing to do with a like board that is typed after Clear', () => {
    openEditor(DOUBTED);
    click('Clear');
    press(0, 4, 8);
    expect(isDoubted()).toBe(false);
  });

  test('stays doubted through edits until it is confirmed, which can be undone', () => {
    openEditor(DOUBTED);
    press(8, 6);
    expect(isDoubted()).toBe(true);
    click('It matches');
    expect(isDoubted()).toBe(false);
    click('Undo');
    expect(isDoubted()).toBe(true);
  });

  test('is not called misread if all that is amiss is that it has several answers', async () => {
    const clear = { ...doubts, cells: [], notes: [NOT_ONE_ANSWER] };
    openEditor({ ...DOUBTED, draft: draftOf(TWO_PATHS), doubts: clear });
    await status().toMatch(/^More than one path.*one of several/);
  });

  test('has hints that say that the player’s line is not known', async () => {
    openEditor(DOUBTED);
    fireEvent.click(await screen.findByText('Hint'));
    expect((await screen.findByRole('note')).textContent).toMatch(/Your line cannot be seen/);
  });
});
