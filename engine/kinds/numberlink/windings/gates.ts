import type { Size } from '../../../core/puzzle';

export interface Point {
  x: number;
  y: number;
}

/** A number on the board. Pairs count from 1. */
export interface Peg extends Point {
  pair: number;
}

/**
 * The straight gap from a peg to another peg, or to just off the board. At most `room` lines fit
 * through it.
 */
export interface Gate {
  ends: [Point, Point];
  room: number;
}

/** What the scan line meets as it passes one peg. Gates are given by their indices. */
export interface Step {
  pair: number;
  /** The gates that end at this peg, and those that start at it. */
  closing: number[];
  opening: number[];
  /** The other gates that the scan line is crossing, on each side of the peg. */
  left: number[];
  right: number[];
}

const kingMoves = (a: Point, b: Point) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));

/**
 * Every gate, except those with another peg on a shortest chain across them. The two gates to that
 * peg limit the lines at least as much.
 */
export function gatesOf({ rows, cols }: Size, pegs: Peg[]): Gate[] {
  return pegs.flatMap((peg, index) => {
    const { x, y } = peg;
    const rim = [
      { x: -1, y },
      { x: cols, y },
      { x, y: -1 },
      { x, y: rows },
    ];
    return [...pegs.slice(0, index), ...rim].flatMap((end): Gate[] => {
      const width = kingMoves(peg, end);
      const isOnTheWay = (other: Peg) =>
        other !== peg && other !== end && kingMoves(peg, other) + kingMoves(other, end) === width;
      return pegs.some(isOnTheWay) ? [] : [{ ends: [peg, end], room: width - 1 }];
    });
  });
}

/**
 * The steps of a scan line that moves along `heading`, tilted slightly so that it meets one peg at
 * a time. A gate to the rim is treated as endless, so it is open from the start or never closes.
 */
export function stepsAlong(heading: Point, pegs: Peg[], gates: Gate[]): Step[] {
  const timeOf = ({ x, y }: Point) =>
    1000 * (heading.x * x + heading.y * y) + heading.y * x - heading.x * y;
  const byTime = (a: Point, b: Point) => timeOf(a) - timeOf(b);
  const order = [...pegs].sort(byTime);
  const steps = order.map(({ pair }): Step => {
    return { pair, closing: [], opening: [], left: [], right: [] };
  });
  gates.forEach(({ ends }, gate) => {
    const [from, to] = [...ends].sort(byTime) as typeof ends;
    const first = order.indexOf(from as Peg);
    const last = order.indexOf(to as Peg);
    steps[first]?.opening.push(gate);
    steps[last]?.closing.push(gate);
    for (let index = first + 1; index < (last < 0 ? order.length : last); index++) {
      const { x, y } = order[index]!;
      const isLeft = (to.y - from.y) * (x - from.x) > (to.x - from.x) * (y - from.y);
      steps[index]![isLeft ? 'left' : 'right'].push(gate);
    }
  });
  return steps;
}

/**
 * The same steps from the far side. Left and right are not swapped, so that fronts from the two
 * sides can be compared directly.
 */
export const reversed = (steps: Step[]): Step[] =>
  steps.map((step) => ({ ...step, closing: step.opening, opening: step.closing })).reverse();
