import { autoUpdate } from '@floating-ui/dom';
import type { Box } from '../../engine/doors/core';
import type { ZipPuzzle } from '../../engine/doors/kinds';
import type { PageBoard } from './read-board';
import { anchorTo } from './viewport';

/** How far a board found in a picture may stick out of the element that draws it, in pixels. */
const SLACK = 6;
/** Nothing announces that the page has changed its address. */
const POLL_MS = 500;

/**
 * A board that was read from a picture of the tab. No markup says where it is, so its place holds
 * only while the view, and the element under it, stay exactly as they were. Then `onLost` is called.
 */
export function createPicturedBoard(onLost: () => void) {
  let pictured: string | undefined;
  let sighting: PageBoard | undefined;
  let stopWatching = () => {};

  function forget() {
    stopWatching();
    sighting = undefined;
  }

  /** Call it just before the picture is taken. */
  function markView() {
    forget();
    pictured = describePage();
  }

  /** `shares` is the board's box as shares of the picture. */
  function pin(puzzle: ZipPuzzle, shares: Box) {
    if (sighting) return;
    const box = inViewport(shares);
    const grid = elementHolding(box, document);
    if (!grid || pictured !== describePage())
      throw new Error('The page has moved since it was read. Read the visible tab again.');
    if (grid.localName === 'iframe' && !(grid as HTMLIFrameElement).contentDocument)
      throw new Error(
        'This board is in a frame from another site, where it could move unseen, so the path is shown only here.',
      );
    const describePlace = () =>
      JSON.stringify([describeView(), grid.checkVisibility(), boxesOf(grid)]);
    const place = describePlace();
    sighting = { state: 'board', puzzle, isPictured: true, anchor: anchorTo(grid, () => box) };
    function check() {
      if (describePlace() === place) return;
      forget();
      pictured = undefined;
      onLost();
    }
    const [stop, timer] = [autoUpdate(grid, null, check), setInterval(check, POLL_MS)];
    stopWatching = () => [stop(), clearInterval(timer)];
  }

  return { markView, pin, sighting: () => sighting };
}

function describeView() {
  const { scale, pageLeft, pageTop } = visualViewport!;
  return [
    location.href,
    innerWidth,
    innerHeight,
    devicePixelRatio,
    scale,
    pageLeft,
    pageTop,
  ].join();
}

const describePage = () => `${describeView()},${document.documentElement.scrollHeight}`;

function inViewport(shares: Box): Box {
  const { scale, offsetLeft, offsetTop } = visualViewport!;
  const [width, height] = [innerWidth / scale, innerHeight / scale];
  return {
    left: offsetLeft + shares.left * width,
    top: offsetTop + shares.top * height,
    width: shares.width * width,
    height: shares.height * height,
  };
}

/** The smallest element that the whole box lies in, looking inside frames where that is allowed. */
function elementHolding(box: Box, within: Document): Element | undefined {
  const holds = (element: Element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return (
      Math.max(
        left - box.left,
        top - box.top,
        box.left + box.width - right,
        box.top + box.height - bottom,
      ) < SLACK
    );
  };
  const element = within
    .elementsFromPoint(box.left + box.width / 2, box.top + box.height / 2)
    .find(holds);
  const inner = element?.localName === 'iframe' && (element as HTMLIFrameElement).contentDocument;
  if (!inner) return element;
  const { left, top } = element.getBoundingClientRect();
  return elementHolding({ ...box, left: box.left - left, top: box.top - top }, inner) ?? element;
}

/** Where an element is and how it is scrolled, and the same for each frame around it. */
function boxesOf(element: Element): unknown[] {
  const frame = element.ownerDocument.defaultView?.frameElement;
  return [
    element.getBoundingClientRect(),
    element.scrollLeft,
    element.scrollTop,
    ...(frame ? boxesOf(frame) : []),
  ];
}
