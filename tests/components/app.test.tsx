// @vitest-environment happy-dom
import { fireEvent, screen } from '@solidjs/testing-library';
import { expect, test } from 'vitest';
import { check, KIND_NAMES, KINDS, Progress } from '../../engine/doors/kinds';
import { openApp } from '../support/app';
import { memoryHost } from '../support/memory-host';

test.each(KIND_NAMES)(
  'with no extension, the app makes a %s and its hints finish it',
  async (kind) => {
    const host = memoryHost();
    await openApp(host, '/new');
    fireEvent.click(screen.getByRole('tab', { name: KINDS[kind].name }));
    fireEvent.change(screen.getByLabelText('Size'), { target: { value: '5' } });
    fireEvent.input(screen.getByLabelText('Seed'), { target: { value: 'hostless' } });
    fireEvent.submit(screen.getByText('Generate'));
    await screen.findByRole('grid');

    const [button, status] = [screen.getByText('Hint'), screen.getByRole('status')];
    const isSolved = () => status.textContent.includes('Solved');
    async function pressHint() {
      fireEvent.click(button);
      const isAnswered = () => isSolved() || !!document.querySelector('[aria-busy=false]');
      await expect.poll(isAnswered, { interval: 1 }).toBe(true);
    }
    for (let press = 0; press < 3; press++) await pressHint();
    fireEvent.click(screen.getByLabelText('Undo'));
    expect(screen.queryByRole('note')).toBeNull();
    for (let press = 0; press < 180 && !isSolved(); press++) await pressHint();
    const [{ id, puzzle }] = host.library
      .games()
      .filter(({ options }) => options.seed === 'hostless');
    expect(check(puzzle, new Progress(puzzle, host.library.logOf(id)).marks.lines)).toEqual([]);
  },
);
