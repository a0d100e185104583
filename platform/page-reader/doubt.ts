import { defineReasons, type Size } from '../../engine/doors/core';

const reasonFor = defineReasons({
  covered: 'Something covers the board. Start or resume the game first.',
  loading: 'The page’s styles are still loading.',
  cells: 'Some of the board’s cells are missing or repeated.',
  'not-laid-out': 'The board’s cells are not laid out as a grid yet.',
  size: ({ rows, cols }: Size) =>
    `The board looks ${rows} by ${cols}, but the page gives another size.`,
  'too-large': ({ max }: { max: number }) => `This board is over the limit of ${max} cells a side.`,
  'walls/unknown': 'A wall is drawn in a way that Throughline does not know.',
  'walls/unexplained':
    'The board seems to have walls that cannot be made out. Its styles may have changed, or still be loading.',
  'walls/outside': 'A wall seems to lie on the board’s outer edge.',
});

/** Thrown by any step of the reader that is not sure of what it sees. It never leaves the reader. */
export class Doubt extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function doubt<Key extends keyof typeof reasonFor.sentences>(
  ...details: Parameters<typeof reasonFor<Key>>
): Doubt {
  const { code, message } = reasonFor<Key>(...details);
  return new Doubt(code, message);
}
