/** Turns what is painted on a lattice into a grid as seen. */
import {
  chromaOf,
  contrast,
  mostSubdued,
  paintOver,
  type SeenGrid,
  type SeenText,
} from '../../../engine/doors/core';
import { seeEdges } from './edges';
import { isNear, type Lattice } from './lattice';
import { grow, holds, middleX, middleY, thicknessOf, widthOf, type Patch, type Rect } from './rect';
import { sceneOf, type Scene } from './scene';
import { joinDigits, type PageText } from './texts';

/** Text that differs less than this from all that is behind it cannot be seen. */
const FAINTEST_TEXT = 0.06;

export function seeLattice(lattice: Lattice): SeenGrid {
  const { rows, cols, boxes, pitch } = lattice;
  const scene = sceneOf(lattice);
  const texts = Map.groupBy(joinDigits(scene.texts, scene.scale, pitch), ({ x, y }) =>
    boxes.findIndex((box) => holds(grow(box, 1), x, y)),
  );
  const cells = boxes.map((box, cell) => ({
    texts: (texts.get(cell) ?? [])
      .filter((text) => !isCrossOnSide(text, box))
      .flatMap((text) => seeText(text, box, scene, pitch) ?? []),
    ...coloursIn(box, scene, pitch),
    isUnderPointer: lattice.cells[cell]?.matches(':hover'),
  }));
  const unnumbered = cells.filter((cell) => !cell.texts.some(({ words }) => /\d/.test(words)));
  const paper = mostSubdued(
    scene.page,
    (unnumbered.length > 0 ? unnumbered : cells).map(({ colour }) => colour),
  );
  const grounds = cells.map(({ colour }) => colour);
  return {
    source: 'look',
    rows,
    cols,
    box: lattice.measure(),
    background: scene.page,
    cells,
    ...seeEdges(lattice, scene, paper, grounds),
  };
}

const isCrossOnSide = ({ words, x, y }: PageText, box: Rect) =>
  /^x$/i.test(words) && !holds(grow(box, -0.15 * widthOf(box)), x, y);

const isDisc = (patch: Patch, pitch: number) =>
  !!patch.isRound && isNear(widthOf(patch), pitch * 0.65, 1.7);

function seeText(text: PageText, box: Rect, scene: Scene, pitch: number): SeenText | undefined {
  const { x, y, ...written } = text;
  const behind = scene.patches.filter((patch) => holds(patch, x, y));
  const solid = behind.filter(({ colour }) => colour[3] > 0.1).map(({ colour }) => colour);
  const grounds = solid.some((colour) => colour[3] > 0.9) ? solid : [scene.backdrop, ...solid];
  if (grounds.every((ground) => contrast(ground, text.colour) < FAINTEST_TEXT)) return undefined;
  return {
    ...written,
    offset: Math.hypot(x - middleX(box), y - middleY(box)) / pitch,
    isOnDisc: behind.some((patch) => isDisc(patch, pitch)),
  };
}

function coloursIn(box: Rect, { patches, backdrop }: Scene, pitch: number) {
  const side = thicknessOf(box);
  const atMiddle = patches.filter(
    (patch) => !patch.isDiagonal && holds(patch, middleX(box), middleY(box)),
  );
  const colourOfThoseOver = (share: number, roundShare = share) =>
    atMiddle
      .filter((patch) => thicknessOf(patch) >= side * (patch.isRound ? roundShare : share))
      .reduce((under, patch) => paintOver(under, patch.colour), backdrop);
  // A disc is no ground, unless it is the cell itself.
  const [colour, middle] = [colourOfThoseOver(0.75, 0.95), colourOfThoseOver(0.2)];
  const [outline] = atMiddle
    .flatMap((patch) =>
      isNear(thicknessOf(patch), side, 1.35) && patch.outline ? [patch.outline] : [],
    )
    .sort((a, b) => chromaOf(b) - chromaOf(a))
    .map((each) => paintOver(colour, each));
  // The player's line may run over a disc, and its round ends are smaller than one.
  const discs = atMiddle.filter((patch) => isDisc(patch, pitch));
  const disc =
    discs.length > 0
      ? discs.reduce((under, patch) => paintOver(under, patch.colour), colour)
      : undefined;
  return { colour, middle, outline, disc };
}
