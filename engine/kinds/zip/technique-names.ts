/** By code, for pages that do not carry the teacher. A test holds them to the techniques' own. */
export const TECHNIQUE_NAMES = {
  'ways-out': 'Corners and corridors',
  loop: 'No loop',
  order: 'Keep the order',
  'not-both': 'Not both',
  pocket: 'Keep it in one piece',
  'cut-off': 'Leave a way through',
  'rim-order': 'Order round the rim',
  unreachable: 'Who fills it?',
  supposition: 'Suppose and see',
};
