import type { Cell, Difficulty } from '../../core/puzzle';
import { Deducer } from '../../search/deducer';
import type { EdgeId } from '../../search/grid';
import { cross, line, not, type Literal } from '../../search/literal';
import { probe, refutedLiterals } from '../../search/probing';
import { directRules, listedRules } from '../../search/rule-list';
import { levelOf, staysUnique, type Clues } from './scale';

interface Progress {
  finishes: boolean;
  known: Iterable<Literal>;
}

/** Takes a board as far as one tier of reasoning goes, from what is `known` with fewer clues. */
type Tier = (clues: Clues, kept: Cell[], known: Iterable<Literal>) => Progress;

const knownTo = ({ trail }: Deducer) => trail.literals.slice(0, trail.length);

const direct: Tier = (clues, kept, known) => {
  const deducer = new Deducer(directRules(clues.rulesWith(kept), clues.ruleList), known);
  return { finishes: deducer.isComplete, known: knownTo(deducer) };
};

const oneRound: Tier = (clues, kept, known) => {
  const deducer = new Deducer(listedRules(clues.rulesWith(kept), clues.ruleList), known);
  // What the round shows is not passed on, or the next board would in effect get two.
  const before = knownTo(deducer);
  deducer.give(refutedLiterals(deducer).map(not));
  return { finishes: deducer.isComplete, known: before };
};

function suppositions(solution: EdgeId[], edgeCount: number): Tier {
  const isTrue = new Uint8Array(2 * edgeCount).map((_, literal) => literal % 2);
  for (const edge of solution) [isTrue[line(edge)], isTrue[cross(edge)]] = [1, 0];
  return (clues, kept, known) => {
    const deducer = new Deducer(listedRules(clues.rulesWith(kept), clues.ruleList), known);
    probe(deducer, isTrue);
    return { finishes: deducer.isComplete, known: knownTo(deducer) };
  };
}

/**
 * The clues of a puzzle of the wanted level, or nothing if this answer does not make one.
 * `groups` are tried for removal in order, and each stays or goes whole.
 */
export function thinTo(
  level: Difficulty,
  clues: Clues,
  groups: Cell[][],
  solution: EdgeId[],
): Cell[] | undefined {
  const deep = suppositions(solution, clues.rulesWith([]).grid.edgeCount);
  const tier = { easy: direct, medium: oneRound, hard: deep, expert: deep }[level];
  // Deduction that finishes the board is also the proof that its answer is unique.
  if (!tier(clues, groups.flat(), []).finishes) return undefined;
  const kept = thin(clues, tier, groups, [], tier(clues, [], []));
  if (level === 'expert') return thinToMinimal(clues, kept, solution);

  if (levelOf(clues, kept) !== level) return undefined;
  if (level !== 'hard') return kept;

  // With no clue to spare it would be expert, so hand one back: a spare one, by construction.
  const withSpare = groups
    .filter(([clue]) => !kept.includes(clue!))
    .map((spare) => [...kept, ...spare]);
  return withSpare.find((chosen) => levelOf(clues, chosen) === 'hard');
}

/**
 * Gives what removing the groups one at a time would, keeping each that the tier cannot do
 * without. It halves the list so that boards share the deductions of the clues they have in
 * common, which is safe because more clues never prove less. `without` is how far the `others` get alone.
 */
function thin(
  clues: Clues,
  tier: Tier,
  groups: Cell[][],
  others: Cell[],
  without: Progress,
): Cell[] {
  if (without.finishes) return [];
  if (groups.length <= 1) return groups[0] ?? [];
  const thinWith = (part: Cell[][], added: Cell[]) => {
    const all = others.concat(added);
    return thin(
      clues,
      tier,
      part,
      all,
      added.length > 0 ? tier(clues, all, without.known) : without,
    );
  };
  const [early, late] = [groups.slice(0, groups.length >> 1), groups.slice(groups.length >> 1)];
  const keptEarly = thinWith(early, late.flat());
  return keptEarly.concat(thinWith(late, keptEarly));
}

function thinToMinimal(clues: Clues, candidates: Cell[], solution: EdgeId[]): Cell[] | undefined {
  let kept = candidates;
  for (const clue of candidates) {
    const rest = kept.filter((other) => other !== clue);
    const isSpare = staysUnique(clues, rest, solution);
    if (isSpare === undefined) return undefined;
    if (isSpare) kept = rest;
  }
  const level = levelOf(clues, kept);
  return level === 'hard' || level === 'expert' ? kept : undefined;
}
