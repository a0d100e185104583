import { defineReasons } from '../../core/reason';
import { quote } from '../../core/words';

export const pearlReason = defineReasons({
  malformed: 'A Pearl board needs a list of white pearls and a list of black ones.',

  // A drawing breaks a rule.
  'white-straight': 'The loop must go straight through a white pearl.',
  'white-turn': 'The loop must turn just before or after a white pearl.',
  'black-turn': 'The loop must turn on a black pearl.',
  'black-straight': 'The loop must go straight through both cells beside a black pearl.',
  'short-loop': 'There must be one loop, through every pearl.',
  'missed-pearl': 'The loop must pass every pearl.',
  'no-loop': 'There is no loop yet.',

  // Options or a text cannot be used.
  loop: 'Choose a short or a long loop.',
  'bad-id/save-file': 'The save file is cut short or damaged: its size or its board is missing.',
  'bad-id/seed':
    'This is a random seed, which only Tatham’s own program can expand. Copy the game ID instead.',
  'bad-id/stray': ({ text }: { text: string }) =>
    `The game ID has ${quote(text)} where a pearl or a gap should be.`,
  'bad-id/length': ({ count, cellCount }: { count: number; cellCount: number }) =>
    `The game ID describes ${count} cells, but its board has ${cellCount}.`,
});
