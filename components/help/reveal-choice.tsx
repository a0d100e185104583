import { Segments } from '../ui/controls';
import type { Reveal } from './session';

const REVEALS = [
  ['path', 'Whole path'],
  ['next', 'Next number'],
  ['hints', 'Hints only'],
] as const;

export function RevealChoice(props: { value: Reveal; onChange: (reveal: Reveal) => void }) {
  return <Segments label="Show" options={REVEALS} value={props.value} onChange={props.onChange} />;
}
