// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createSignal } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { Editor } from '../../components/editor/editor';
import { startHistory } from '../../components/state/history';
import { emptyDraft } from '../../engine/kinds/zip/draft';

afterEach(cleanup);

function openEditor(draft = emptyDraft({ rows: 3, cols: 4 })) {
  const [history, setHistory] = createSignal(startHistory(draft));
  render(() => <Editor history={history()} onChange={setHistory} />);
  return () => history().present;
}
const press = (...cells) =>
  cells.forEach((cell) =>
    fireEvent.keyDown(screen.getAllByRole('gridcell')[cell], { key: 'Enter' }),
  );
const click = (name) => fireEvent.click(screen.getByRole('button', { name }));

test('each press takes the lowest free number, and a numbered cell gives its own up', () => {
  const draft = openEditor();
  press(0, 5, 7, 5);
  expect(draft().numbers).toEqual([0, null, 7]);
  press(9, 11, 11);
  expect(draft().numbers).toEqual([0, 9, 7]);
});

test('a cell and then its neighbour adds a wall, and the same again removes it', () => {
  const draft = openEditor();
  click('Add walls');
  press(3, 4, 5);
  expect(draft().walls).toEqual([[4, 5]]);
  expect(screen.getByRole('gridcell', { name: 'Row 2, column 1, wall to the right' })).toBeTruthy();
  press(5, 4);
  expect(draft().walls).toEqual([]);
});

test('Clear can be undone and redone', () => {
  const draft = openEditor();
  press(0, 1);
  click('Clear');
  click('Undo');
  expect(draft().numbers).toEqual([0, 1]);
  click('Redo');
  expect(draft().numbers).toEqual([]);
});

test('typing 20 columns, by way of 2, keeps every clue in its place', () => {
  const draft = openEditor({ rows: 3, cols: 4, numbers: [0, 7], walls: [[6, 7]] });
  for (const value of ['2', '20'])
    fireEvent.input(screen.getByLabelText('Columns'), { target: { value } });
  expect(draft()).toEqual({ rows: 3, cols: 20, numbers: [0, 23], walls: [[22, 23]] });
});
