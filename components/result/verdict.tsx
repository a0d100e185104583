import { Show } from 'solid-js';
import type { SolveResult } from '../../engine/doors/kinds';
import { Icon } from '../icons';
import type { Query } from '../query';

export interface Verdict {
  tone: 'good' | 'neutral' | 'warning';
  title: string;
  detail?: string;
}

/** A board that was read should have one path. One being typed may just be unfinished. */
export function verdictOf(answer: Query<SolveResult>, origin: 'read' | 'typed'): Verdict {
  if (answer.state === 'failed')
    return { tone: 'warning', title: 'Couldn’t solve it', detail: answer.message };
  if (answer.state !== 'done') return { tone: 'neutral', title: 'Solving…' };
  const typed = origin === 'typed';
  const detail = answer.value.reason?.message;
  switch (answer.value.status) {
    case 'unique':
      return { tone: 'good', title: 'Exactly one path' };
    case 'multiple':
      return typed
        ? {
            tone: 'neutral',
            title: 'More than one path so far',
            detail: 'If the board is complete, a number or wall was probably misread.',
          }
        : {
            tone: 'warning',
            title: 'More than one path',
            detail:
              'A number or wall was probably misread. The two paths differ in the marked cells.',
          };
    case 'none':
      return typed
        ? { tone: 'neutral', title: 'No path yet', detail }
        : { tone: 'warning', title: 'No path', detail };
    case 'unproved':
      return { tone: 'neutral', title: 'A path, not proved unique', detail };
    case 'limit':
      return { tone: typed ? 'neutral' : 'warning', title: 'Timed out', detail };
    case 'invalid':
      return { tone: 'warning', title: 'Not a valid board', detail };
  }
}

const TONE_ICONS = { good: 'check', neutral: 'info', warning: 'warning' } as const;

export function Status(props: { verdict: Verdict }) {
  return (
    <div class={`status grow ${props.verdict.tone}`} role="status">
      <Icon name={TONE_ICONS[props.verdict.tone]} />
      <strong>{props.verdict.title}</strong>
      <Show when={props.verdict.detail}>
        {' '}
        <p>{props.verdict.detail}</p>
      </Show>
    </div>
  );
}
