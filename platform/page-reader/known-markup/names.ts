/**
 * Every name that the reader takes from the page. There are two markups: "hashed", whose class
 * names change daily and are never used, and the older "Ember", whose class names are stable.
 */

/** Other games share the hashed grid, so it counts only inside Zip's container or at Zip's address. */
const ZIP_CELL =
  '[data-testid="zip-game-container"] [data-cell-idx], .trail-grid > [data-cell-idx]';
const NUMBERED_CELL = '[data-trail-grid] > [data-cell-idx]:has([data-cell-content])';
const GAME_PATH = /^\/games\/(zip|view\/zip(\/\w+)?)\/?$/;

const OTHER_GAME = '[data-testid$="-game-container"]:not([data-testid*="zip"])';

/** The kind that these names vouch for. */
export const KIND = 'zip';
export const CELL_INDEX = 'data-cell-idx';
export const NUMBER = '[data-cell-content], .trail-cell-content';
export const PATH_DOT = '[data-testid="filled-cell"]';
export const DECORATION = '[data-cell-hint-arrow], [data-testid="hand-cursor"]';

export const EMBER = {
  grid: '.trail-grid',
  face: '.trail-cell-border',
  filled: '.trail-cell--filled',
  segment: '.trail-cell-segment',
  wall: '.trail-cell-wall',
  /** Whole class names. Joints such as `--down-left` only lengthen a bar, and are not walls. */
  wallSides: {
    'trail-cell-wall--right': 'right',
    'trail-cell-wall--down': 'down',
    'trail-cell-wall--left': 'left',
    'trail-cell-wall--up': 'up',
    'trail-cell-wall--top': 'up',
  },
} as const;

export const isGamePage = () => GAME_PATH.test(location.pathname);
export const isAmongGames = () => location.pathname.startsWith('/games/');

/** Whether the page itself says that a cell belongs to one of Zip's sister games. */
export const isOfOtherGame = (cell: Element) =>
  !!cell.closest('[data-trail-grid], [data-testid="interactive-grid"]') &&
  (!!cell.closest(OTHER_GAME) || (isAmongGames() && !isGamePage()));

/** The element whose children are the cells. Of several, as in mid-transition, one that shows. */
export function findGrid(): HTMLElement | undefined {
  const selector = isGamePage() ? `${ZIP_CELL}, ${NUMBERED_CELL}` : ZIP_CELL;
  const grids = [
    ...new Set([...document.querySelectorAll(selector)].map((cell) => cell.parentElement!)),
  ];
  return grids.find((grid) => grid.checkVisibility({ visibilityProperty: true })) ?? grids[0];
}
