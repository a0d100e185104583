/** A board that was read from a picture of the tab, for as long as the page still shows it. */
import { dequal } from 'dequal';
import {
  intersect,
  placeIn,
  sharesOf,
  traceOf,
  type Box,
  type Marks,
} from '../../../engine/doors/core';
import type { Puzzle } from '../../../engine/doors/kinds';
import type { PageBoard } from '../read-board';
import { anchorTo, type Anchor } from '../viewport';
import { boxOf, evidenceFor, partsInView, withFrames, type Evidence, type Part } from './evidence';

/** Nothing announces that a canvas has been repainted. */
const POLL_MS = 150;
/** A page may clear its canvas a moment before it redraws it, so one failed check is not enough. */
const FAILURES_TO_LOSE = 2;
const MOVED = 'The page has moved since it was read. Read the visible tab again.';

const inNextFrame = <Result>(work: () => Result) =>
  new Promise<void>((resolve) => requestAnimationFrame(() => resolve())).then(work);

/** `onLost` is called when a board that has been pinned is no longer there. */
export function createPicturedBoard(onLost: () => void) {
  /** The page as it was for the latest picture. */
  let pictured: { view: string; parts: Part[] } | undefined;
  let known: { puzzle: Puzzle; evidence: Evidence } | undefined;
  let board: (() => PageBoard) | undefined;
  let watching: AbortController | undefined;

  /** Takes the board off, so that the page is read afresh. Gives whether there was one. */
  function unpin(): boolean {
    const wasPinned = !!board;
    watching?.abort();
    board = undefined;
    return wasPinned;
  }

  /**
   * Call it just before the picture is taken. If the last board is still there, it gives that, with
   * its box as shares of the picture: a board that has been played on is hard to read again.
   */
  function markView() {
    unpin();
    return inNextFrame(() => {
      pictured = { view: describeView(), parts: partsInView() };
      if (!known?.evidence.isThere()) return (known = undefined);
      const { puzzle, evidence } = known;
      return { puzzle, box: sharesOf(pictureBox(), evidence.measure()), marks: evidence.marks?.() };
    });
  }

  /** `shares` is the board's box as shares of the picture. Rejects with the reason if it cannot be drawn on. */
  async function pin(puzzle: Puzzle, shares: Box, drawn?: Marks) {
    if (board) return;
    // The first evidence for a board is the best, as less had been drawn on it then.
    const evidence = dequal(known?.puzzle, puzzle) ? known!.evidence : findEvidence(puzzle, shares);
    if (!(await inNextFrame(evidence.isThere))) throw new Error(MOVED);
    known = { puzzle, evidence };
    const anchor = anchorOf(evidence);
    board = () => {
      const marks = evidence.marks ? evidence.marks() : drawn;
      return { state: 'board', puzzle, isPictured: true, anchor, trace: marks && traceOf(marks) };
    };
    watching?.abort();
    void watch(evidence, (watching = new AbortController()).signal);
  }

  function findEvidence(puzzle: Puzzle, shares: Box): Evidence {
    if (pictured?.view !== describeView()) throw new Error(MOVED);
    const evidence = evidenceFor(pictured.parts, placeIn(pictureBox(), shares), puzzle);
    if (typeof evidence === 'string') throw new Error(evidence);
    return evidence;
  }

  async function watch({ isThere }: Evidence, signal: AbortSignal) {
    for (let failures = 0; failures < FAILURES_TO_LOSE;) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      failures = (await inNextFrame(isThere)) ? 0 : failures + 1;
      if (signal.aborted) return;
    }
    unpin();
    known = pictured = undefined;
    onLost();
  }

  return { markView, pin, unpin, board: () => board?.() };
}

/** The overlay lies in this frame, so a board in an inner one is clipped and scrolled to as that is. */
function anchorOf({ holder, measure }: Evidence): Anchor {
  const [, ...frames] = withFrames(holder);
  const anchor = anchorTo(frames.at(-1) ?? holder, measure);
  return { ...anchor, holder, clip: () => frames.map(boxOf).reduce(intersect, anchor.clip()) };
}

function describeView() {
  const { scale, pageLeft, pageTop } = visualViewport!;
  return [innerWidth, innerHeight, devicePixelRatio, scale, pageLeft, pageTop].join();
}

/** What a picture of the tab takes in. */
function pictureBox(): Box {
  const { scale, offsetLeft, offsetTop } = visualViewport!;
  return {
    left: offsetLeft,
    top: offsetTop,
    width: innerWidth / scale,
    height: innerHeight / scale,
  };
}
