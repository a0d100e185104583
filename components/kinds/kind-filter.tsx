import { KIND_NAMES, KINDS, type KindName } from '../../engine/doors/kinds';
import { Select } from '../ui/controls';

const OPTIONS = [
  [undefined, 'All'] as const,
  ...KIND_NAMES.map((kind) => [kind, KINDS[kind].name] as const),
];

export function KindFilter(props: {
  kind: KindName | undefined;
  onChange: (kind: KindName | undefined) => void;
}) {
  return <Select label="Kind" options={OPTIONS} value={props.kind} onChange={props.onChange} />;
}
