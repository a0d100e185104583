import type { Variety } from '../../generation/repertoire';
import { pearlReason } from './reasons';

export const LOOP: Variety = {
  key: 'loop',
  label: 'Loop',
  values: [
    { value: 'long', label: 'Long', caption: 'long loop' },
    { value: 'short', label: 'Short', caption: 'short loop' },
  ],
  fallback: 'long',
  refusal: pearlReason('loop'),
};
