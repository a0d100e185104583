import { cross, edgeOf, isLine, line, type EdgeId, type Literal } from './grid';
import type { Trail } from './trail';

const DECAY = 0.95;
const RESCALE_ABOVE = 1e100;
const ABSENT = -1;

/**
 * Chooses the next decision: the edge that was in the most recent conflicts, with the value that it
 * last had (VSIDS with phase saving).
 */
export class Branching {
  private readonly activity: Float64Array;
  private readonly wasCrossed: Uint8Array;
  /** A binary heap of edges, most active first. It holds at least every open edge. */
  private readonly heap: Int32Array;
  private readonly heapSlot: Int32Array;
  private heapSize = 0;
  private increment = 1;

  constructor(
    private readonly trail: Trail,
    edgeCount: number,
  ) {
    this.activity = new Float64Array(edgeCount);
    this.wasCrossed = new Uint8Array(edgeCount);
    this.heap = new Int32Array(edgeCount);
    this.heapSlot = new Int32Array(edgeCount).fill(ABSENT);
    for (let edge = 0; edge < edgeCount; edge++) if (trail.isOpen(edge)) this.insert(edge);
  }

  /** Call it only while some edge is open. */
  next(): Literal {
    let edge = this.pop();
    while (!this.trail.isOpen(edge)) edge = this.pop();
    return this.wasCrossed[edge] ? cross(edge) : line(edge);
  }

  /** Makes an edge a candidate again, to be tried first as `literal` says. */
  release(literal: Literal) {
    const edge = edgeOf(literal);
    this.wasCrossed[edge] = isLine(literal) ? 0 : 1;
    if (this.heapSlot[edge] === ABSENT) this.insert(edge);
  }

  /** Tries these edges first as lines, and all others as crosses. */
  prefer(lines: EdgeId[]) {
    this.wasCrossed.fill(1);
    for (const edge of lines) this.wasCrossed[edge] = 0;
  }

  bump(edge: EdgeId) {
    this.activity[edge]! += this.increment;
    if (this.heapSlot[edge] !== ABSENT) this.siftUp(edge, this.heapSlot[edge]!);
  }

  /** Ages all activity, by making later bumps larger. */
  decay() {
    this.increment /= DECAY;
    if (this.increment < RESCALE_ABOVE) return;
    this.increment /= RESCALE_ABOVE;
    this.activity.forEach((value, edge) => (this.activity[edge] = value / RESCALE_ABOVE));
  }

  /** The edges on which the search has lately kept failing. */
  mostActive(count: number): EdgeId[] {
    const active = [...this.activity.keys()].filter((edge) => this.activity[edge]! > 0);
    return active.sort((a, b) => this.activity[b]! - this.activity[a]!).slice(0, count);
  }

  private insert(edge: EdgeId) {
    this.siftUp(edge, this.heapSize++);
  }

  private pop(): EdgeId {
    const top = this.heap[0]!;
    const last = this.heap[--this.heapSize]!;
    if (this.heapSize > 0) this.siftDown(last);
    this.heapSlot[top] = ABSENT;
    return top;
  }

  private siftUp(edge: EdgeId, slot: number) {
    const { heap, activity } = this;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (activity[heap[parent]!]! >= activity[edge]!) break;
      this.place(heap[parent]!, slot);
      slot = parent;
    }
    this.place(edge, slot);
  }

  private siftDown(edge: EdgeId) {
    const { heap, activity, heapSize } = this;
    let slot = 0;
    for (let child = 1; child < heapSize; child = slot * 2 + 1) {
      if (child + 1 < heapSize && activity[heap[child + 1]!]! > activity[heap[child]!]!) child++;
      if (activity[heap[child]!]! <= activity[edge]!) break;
      this.place(heap[child]!, slot);
      slot = child;
    }
    this.place(edge, slot);
  }

  private place(edge: EdgeId, slot: number) {
    this.heap[slot] = edge;
    this.heapSlot[edge] = slot;
  }
}
