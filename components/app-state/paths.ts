import { formatCode, type KindName, type Puzzle } from '../../engine/doors/kinds';

export const paths = {
  play: (puzzle: Puzzle) => `/play/${formatCode(puzzle)}`,
  /** The code comes last, where its check shows a link that was cut short. */
  beat: (seconds: number, puzzle: Puzzle) => `/beat/${Math.floor(seconds)}/${formatCode(puzzle)}`,
  review: (id: string) => `/review/${encodeURIComponent(id)}`,
  lesson: (kind: KindName, technique: string) => `/learn/${kind}/${technique}`,
  rules: (kind: KindName) => `/rules/${kind}`,
};
