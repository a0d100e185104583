import type { Variety } from '../../generation/repertoire';
import { zipReason } from './reasons';

export const WALLS: Variety = {
  key: 'walls',
  label: 'Walls',
  values: [
    { value: true, label: 'With walls', caption: 'with walls' },
    { value: false, label: 'No walls', caption: 'no walls' },
  ],
  fallback: false,
  refusal: zipReason('walls'),
};
