import type { Accessor } from 'solid-js';
import { isWithin, type Cell } from '../../engine/doors/core';
import { setNumber, type Draft } from '../../engine/doors/daily';
import { record, type History } from '../state/history';

/** Digits typed this soon after one another make one number. */
const RUN_MS = 1000;

/** Types numbers into cells. A second digit replaces the edit that the first one made. */
export function createTyping(
  history: Accessor<History<Draft>>,
  onChange: (history: History<Draft>) => void,
) {
  let run: { cell: Cell; digits: string; at: number; from: History<Draft>; to: Draft } | undefined;

  return function type(cell: Cell, digit: string) {
    const { present } = history();
    const earlier =
      run?.cell === cell && run.to === present && performance.now() - run.at < RUN_MS
        ? run
        : undefined;
    const fits = (digits: string) =>
      isWithin(Number(digits), { min: 1, max: present.rows * present.cols });
    const goesOn = earlier && fits(earlier.digits + digit);
    const [digits, from] = goesOn ? [earlier.digits + digit, earlier.from] : [digit, history()];
    if (!fits(digits)) return;
    onChange(record(from, setNumber(from.present, cell, Number(digits))));
    run = { cell, digits, at: performance.now(), from, to: history().present };
  };
}
