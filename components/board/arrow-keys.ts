import type { Direction } from '../../engine/doors/core';

export const ARROW_KEYS: Record<string, Direction | undefined> = {
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowUp: 'up',
};
