import { parentOf } from '../paint';
import { FEWEST_SIDE, fitLattices, isFullSize, isNear, type Lattice, type Square } from './lattice';
import { bareOnes, fifthSquares, placeLeads } from './leads';
import { areaOf, encloses, grow, lengthOf, overlaps, overlapsAny } from './rect';
import { widthOf, type Rect } from './rect';
import { fitRuledLattice } from './ruled-lattice';
import { LARGEST_BOARD, screen, SMALLEST_BOARD, survey } from './survey';

/** Cells may lie this many elements below their holder: in a row, say, and a wrapper or two. */
const DEEPEST = 4;
/** The most squares that a board's cells, with their faces, walls and discs, could come to. */
const LARGEST_FAMILY = 2000;
/** This many lattices alike are a Sudoku's boxes, a year's months or a choice of levels. */
const GALLERY = 4;
const MOST_TRIED = 6;
/** Between two rows of a board, in pixels. */
const WIDEST_GAP = 50;

type Family = [holder: Element, squares: Square[]];

/**
 * The lattices under `root`: those near the window, those on a lead, then the rest, and each lot
 * largest first. Once all are seen, any square canvas has been too.
 */
export function findLattices(root: ParentNode) {
  const nearby = grow(screen(), innerHeight / 2);
  const { byParent, sheets, hasSquareCanvas, isMeasured, measureMore, measuredLate } = survey(
    root,
    nearby,
  );

  function fit(isWanted: (squares: Square[]) => boolean, siblings = [...byParent]): Lattice[] {
    const found = familiesOf(siblings).flatMap(([holder, squares]) =>
      isWanted(squares) ? fitLattices(holder, squares) : [],
    );
    const ruled = sheets
      .filter(
        (sheet) => isWanted([sheet]) && !found.some(({ holder }) => sheet.element.contains(holder)),
      )
      .flatMap(({ element }) => fitRuledLattice(element) ?? []);
    return distinct([...found, ...ruled]).slice(0, MOST_TRIED);
  }

  const isNearby = ({ box }: Square) => overlaps(box, nearby);

  /** Whether something in view is yet to be measured, as a dialog is whose markup lies far off. */
  const mayHaveDialog = (nearLeads: Element[]) =>
    [document.elementFromPoint(innerWidth / 2, innerHeight / 2), ...nearLeads].some(
      (element) => element && !isMeasured(element),
    );

  function fitIn(regions: Rect[]): Lattice[] {
    const surrounds = regions.map((region) => grow(region, WIDEST_GAP));
    const isAround = ({ box }: Square) => overlapsAny(box, surrounds);
    measureMore(isAround);
    const isWanted = (squares: Square[]) => squares.some(isAround);
    const siblings = [...byParent].filter(([, squares]) => isWanted(squares));
    // One that runs out of its region may have been measured only in part.
    const isWhole = ({ bounds, pitch }: Lattice) =>
      regions.some((region) => encloses(grow(region, pitch / 2), bounds));
    return fit(isWanted, siblings).filter((each) => isFullSize(each) && isWhole(each));
  }

  function* lattices() {
    yield* fit((squares) => squares.some(isNearby));

    for (const findLeads of [bareOnes, fifthSquares]) {
      const { near, regions } = placeLeads(findLeads(root), nearby);
      // No distant board outranks one in a dialog.
      if (near.length + regions.length > 0 && mayHaveDialog(near)) break;
      if (regions.length > 0) yield* fitIn(regions);
    }

    measureMore();
    // A distant element may yet hold something nearby, such as a dialog.
    const strays = new Set(measuredLate().filter(isNearby));
    const hasStrays = (squares: Square[]) => squares.some((each) => strays.has(each));
    if (strays.size > 0) yield* fit(hasStrays).filter(({ bounds }) => overlaps(bounds, nearby));
    yield* fit((squares) => !squares.some(isNearby) || hasStrays(squares));
  }
  return { lattices: lattices(), hasSquareCanvas };
}

/** The squares that share a parent, then those that share a grandparent, and so on. */
function familiesOf(siblings: Family[]) {
  const isPossible = ([, { length }]: Family) => length <= LARGEST_FAMILY;
  let level = siblings.filter(isPossible);
  const families = [...level];
  for (let depth = 1; depth < DEEPEST; depth++) {
    const above = Map.groupBy(level, ([holder]) => parentOf(holder));
    level = [];
    for (const [holder, members] of above) {
      if (!holder) continue;
      // A family that has gained no one on the way up is there already.
      if (members.length === 1) level.push([holder, members[0]![1]]);
      else if (members.reduce((total, [, { length }]) => total + length, 0) <= LARGEST_FAMILY) {
        level.push([holder, members.flatMap(([, squares]) => squares)]);
        families.push(level.at(-1)!);
      }
    }
  }
  return families.filter(([, squares]) => squares.length >= FEWEST_SIDE ** 2);
}

/** One board gives many lattices: of its cells, of their faces, and of parts of it. */
function distinct(lattices: Lattice[]): Lattice[] {
  const kept: Lattice[] = [];
  const sideOf = ({ boxes }: Lattice) => Math.round(widthOf(boxes[0]!) / 4);
  const shown = lattices.filter(
    ({ holder, cells, bounds }) =>
      lengthOf(bounds) > SMALLEST_BOARD &&
      lengthOf(bounds) <= LARGEST_BOARD &&
      (cells[0] ?? holder).checkVisibility({ visibilityProperty: true, opacityProperty: true }),
  );
  for (const each of shown.sort(
    (a, b) => b.boxes.length - a.boxes.length || sideOf(b) - sideOf(a),
  )) {
    const isPartOf = ({ bounds, pitch }: Lattice) =>
      isNear(pitch, each.pitch, 1.15) && encloses(grow(bounds, pitch / 2), each.bounds);
    if (!kept.some(isPartOf)) kept.push(each);
  }
  const twinsOf = ({ boxes, pitch }: Lattice) =>
    kept.filter((other) => other.boxes.length === boxes.length && isNear(other.pitch, pitch, 1.02));
  const weight = ({ bounds }: Lattice) => areaOf(bounds) * (overlaps(bounds, screen()) ? 1 : 0.3);
  return kept
    .filter((each) => twinsOf(each).length < GALLERY)
    .sort((a, b) => weight(b) - weight(a));
}
