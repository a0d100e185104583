import {
  FIRST_ARCH,
  PLACE_BITS,
  PLACE_MASK,
  strandsBetween,
  type Front,
  type Fuel,
} from './fronts';

/** The letters for the two feet of an arch. Any other letter is a pair. */
const OPEN = FIRST_ARCH;
const CLOSE = FIRST_ARCH + 1;
/** The first nodes are the roots, one for each count of strands. */
const ROOTS = 32;
const NODES_PER_FRONT = 4;
const WORK_PER_READ = 0.25;

export type FrontTrie = ReturnType<typeof createFrontTrie>;

/**
 * A trie of up to about `most` fronts, keyed by their strands. Each front keeps the states of the
 * `open` gates.
 */
export function createFrontTrie(most: number, open: number[]) {
  const mostNodes = most * NODES_PER_FRONT + 2 * ROOTS;
  const letters = new Uint8Array(mostNodes);
  /** Each node's first child; or, after the last strand, its first front. 0 ends a list. */
  const children = new Int32Array(mostNodes);
  const siblings = new Int32Array(mostNodes);
  /** By front: the next with the same strands. */
  const nextFront = new Int32Array(most + 1);
  const states = new Int16Array((most + 1) * open.length);
  /** The arches that `add` is inside, outermost first. */
  const openArches = new Int16Array(ROOTS);
  let nodes = ROOTS;
  let count = 0;
  return {
    letters,
    children,
    siblings,
    nextFront,
    states,
    clear() {
      children.fill(0, 0, nodes);
      nodes = ROOTS;
      count = 0;
    },
    /** Returns whether there is room for another front. */
    add({ length, strands, gates }: Front): boolean {
      let node = length;
      for (let index = 0, depth = 0; index < length; index++) {
        let letter = strands[index]!;
        if (letter >= FIRST_ARCH) {
          const closes = depth > 0 && openArches[depth - 1] === letter;
          if (closes) depth--;
          else openArches[depth++] = letter;
          letter = closes ? CLOSE : OPEN;
        }
        let child = children[node]!;
        while (child && letters[child] !== letter) child = siblings[child]!;
        if (!child) {
          letters[(child = nodes++)] = letter;
          siblings[child] = children[node]!;
          children[node] = child;
        }
        node = child;
      }
      nextFront[++count] = children[node]!;
      children[node] = count;
      for (let index = 0; index < open.length; index++)
        states[count * open.length + index] = gates[open[index]!]!;
      return count < most && nodes + ROOTS < mostNodes;
    },
  };
}

/**
 * Counts the pairs of fronts, one from each trie, that join into a whole winding: every line links
 * a pair, none closes a loop, and no gate has more lines than its room. The tries are descended
 * together, so a mismatch rules out all the fronts with that prefix at once.
 */
export function countFits(near: FrontTrie, far: FrontTrie, rooms: number[], fuel: Fuel): number {
  /**
   * An arch that has been entered but not left is identified by its first foot's strand, plus
   * `ROOTS` in the far trie. This holds what that foot is joined to: another such arch, or a pair's
   * number negated.
   */
  const leadsTo = new Int32Array(2 * ROOTS);
  let length = 0;
  let fits = 0;

  /**
   * Matches one strand. `nears` and `fars` have a bit for each arch that has been entered but not
   * left.
   */
  function read(nearNode: number, farNode: number, strand: number, nears: number, fars: number) {
    if (strand === length) return countWithinRoom(nearNode, farNode);
    if (fuel.left < 0) return;
    const nearArch = 31 - Math.clz32(nears);
    const farArch = 31 - Math.clz32(fars);
    for (let one = near.children[nearNode]!; one; one = near.siblings[one]!) {
      const letter = near.letters[one]!;
      const first = letter < OPEN ? -letter : letter === OPEN ? strand : leadsTo[nearArch]!;
      const nextNears =
        letter < OPEN ? nears : nears ^ (1 << (letter === OPEN ? strand : nearArch));
      fuel.left -= WORK_PER_READ;
      for (let other = far.children[farNode]!; other; other = far.siblings[other]!) {
        const farLetter = far.letters[other]!;
        let second = -farLetter;
        let nextFars = fars;
        if (farLetter === OPEN) {
          second = ROOTS + strand;
          nextFars ^= 1 << strand;
        } else if (farLetter === CLOSE) {
          // This would close a loop.
          if (letter === CLOSE && first === ROOTS + farArch) continue;
          second = leadsTo[ROOTS + farArch]!;
          nextFars ^= 1 << farArch;
        }
        if (first < 0 && second < 0 && first !== second) continue;
        if (first >= 0) leadsTo[first] = second;
        if (second >= 0) leadsTo[second] = first;
        read(one, other, strand + 1, nextNears, nextFars);
        if (first >= 0) leadsTo[first] = nearArch;
        if (second >= 0) leadsTo[second] = ROOTS + farArch;
      }
    }
  }

  function countWithinRoom(nearNode: number, farNode: number) {
    for (let one = near.children[nearNode]!; one && fuel.left >= 0; one = near.nextFront[one]!)
      for (let other = far.children[farNode]!; other; other = far.nextFront[other]!) {
        fuel.left -= WORK_PER_READ;
        const hasRoom = (room: number, gate: number) => {
          const first = near.states[one * rooms.length + gate]!;
          const second = far.states[other * rooms.length + gate]!;
          const spare = (first >> PLACE_BITS) + (second >> PLACE_BITS) - room;
          return spare >= strandsBetween(first & PLACE_MASK, second & PLACE_MASK);
        };
        if (rooms.every(hasRoom)) fits++;
      }
  }

  for (; length < ROOTS; length++) read(length, length, 0, 0, 0);
  return fits;
}
