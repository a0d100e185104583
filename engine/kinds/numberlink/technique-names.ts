/** By code, for pages that do not carry the teacher. A test holds them to the techniques' own. */
export const TECHNIQUE_NAMES = {
  'ways-out': 'Corners and corridors',
  mismatch: 'From twin to twin',
  'u-turn': 'No U-turn',
  diagonal: 'Corner diagonal',
  'not-both': 'Not both',
  beside: 'Never beside itself',
  'hug-rim': 'Hug the rim',
  'blocked-turn': 'Blocked turn',
  'cut-off': 'Keep pairs together',
  unreachable: 'Who fills it?',
  crossing: 'Paths cannot cross',
  bottleneck: 'Bottleneck',
  supposition: 'Suppose and see',
};
