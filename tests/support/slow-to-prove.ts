/** A generated 20x20 with one answer, whose proof outlasts the brief try that a hint makes. */
const ENDS = [
  168, 227, 253, 291, 123, 128, 183, 225, 148, 191, 323, 330, 306, 325, 339, 398, 66, 181, 116, 154,
  213, 313, 289, 308, 10, 50, 172, 195, 21, 69, 45, 68, 91, 150, 366, 372, 175, 236, 129, 184, 257,
  335, 76, 174, 343, 386, 284, 322, 205, 307, 292, 376, 85, 110, 285, 301, 273, 294, 6, 30, 189,
  248, 223, 241, 361, 365, 5, 42, 12, 171, 118, 177, 44, 166, 243, 287, 35, 58, 317, 332, 155, 197,
  221, 264, 214, 238, 34, 70, 319, 387, 96, 115, 232, 249, 212, 230,
];

let made = 0;

/** Each call numbers the pairs differently, so that the engine does not remember an earlier proof. */
export function slowToProve() {
  const pairs = ENDS.flatMap((cell, index) => (index % 2 ? [] : [[cell, ENDS[index + 1]]]));
  pairs.push(...pairs.splice(0, ++made));
  return { kind: 'numberlink', rows: 20, cols: 20, pairs };
}
