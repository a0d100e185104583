import { Show } from 'solid-js';
import { Icon } from './icons';

export interface Verdict {
  tone: 'good' | 'neutral' | 'warning';
  title: string;
  detail?: string;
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
