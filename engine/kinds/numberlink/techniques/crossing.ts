import type { Cell } from '../../../core/puzzle';
import { SIDES } from '../../../search/grid';
import { defineReasons } from '../../../core/reason';
import { drawn, ruleOutLines, type Breach, type Technique } from '../../../techniques/technique';
import type { NumberlinkPuzzle } from '../puzzle';
import { areasOf, type Areas, type OpenPair } from './areas';
import { boardOf, type Links } from './paths';
import { after } from './turns';

const say = defineReasons({
  crossing: ({ low, high }: { low: number; high: number }) =>
    `make the ${low}’s path cross the ${high}’s, as neither can go round the other`,
});

/** Once round one shore of an area, a hand on its fence. A slot is `cell * SIDES + side`. */
function walkShore(position: Links, { owners }: Areas, start: number, isWalked: Uint8Array) {
  const { grid } = position;
  const fence: number[] = [];
  const ends: Cell[] = [];
  for (let slot = start; !isWalked[slot];) {
    isWalked[slot] = 1;
    const [next, side] = [grid.cellBeside[slot]!, slot % SIDES];
    const isClosed = position.isClosed(grid.edgeAt[slot]!);
    if (isClosed || owners[next]) {
      fence.push(slot);
      if (!isClosed) ends.push(next);
      slot += after(side) - side;
    } else slot = next * SIDES + after(side, 3);
  }
  return { fence, ends };
}

/** Whether a shore meets the four ends once each, and the pairs by turns. */
function alternate(shore: Cell[], first: OpenPair, second: OpenPair): boolean {
  const met = shore
    .filter((end) => first.ends.includes(end) || second.ends.includes(end))
    .filter((end, place, all) => end !== all.at(place - 1));
  return (
    met.length === 4 &&
    first.ends.includes(met[0]!) === first.ends.includes(met[2]!) &&
    first.ends.includes(met[0]!) !== first.ends.includes(met[1]!)
  );
}

/** A path from shore to shore cuts its area in two, so no pair that needs the area can lie astride it. */
function breach(position: Links): Breach | undefined {
  const { grid } = position;
  const areas = areasOf(position);
  const bound = areas.pairs.filter((pair) => pair.areas.length === 1 && !pair.isInReach);
  const isWalked = new Uint8Array(grid.cellCount * SIDES);
  for (const {
    ends: [end],
    areas: [area],
  } of bound) {
    let side = 0;
    while (areas.areaBeside(end, side) !== area) side++;
    const { fence, ends } = walkShore(
      position,
      areas,
      grid.beside(end, side) * SIDES + after(side, 2),
      isWalked,
    );
    const ashore = bound.filter(
      (pair) => pair.areas[0] === area && pair.ends.every((each) => ends.includes(each)),
    );
    for (const first of ashore)
      for (const second of ashore) {
        if (first.number >= second.number || !alternate(ends, first, second)) continue;
        const cells = [...first.ends, ...second.ends];
        return {
          uses: [
            ...fence.flatMap((slot) => areas.fenceAt(Math.floor(slot / SIDES), slot % SIDES)),
            ...cells.flatMap((each) => areas.fenceBeyond(each, area)),
          ],
          reason: say('crossing', { low: first.number, high: second.number, cells }),
          spans: [first.ends, second.ends],
        };
      }
  }
  return undefined;
}

export const crossing: Technique<NumberlinkPuzzle> = {
  code: 'crossing',
  name: 'Paths cannot cross',
  lesson:
    'A path from the edge of an empty area to its edge again cuts the area in two. So walk round that edge, along the rim and the lines. If you meet the ends of two pairs by turns, like 1, 2, 1, 2, their paths would have to cross.',
  example: {
    puzzle: boardOf(6, 6, [0, 9, 5, 35, 13, 16, 15, 30, 24, 27]),
    marks: drawn([
      [1, 2, 3, 4],
      [6, 12, 18],
      [11, 17, 23, 29],
      [30, 31],
      [32, 33, 34],
    ]),
  },
  sentences: say.sentences,
  breach,
  findAll: (position) => ruleOutLines(position, breach),
};
