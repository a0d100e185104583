import type { BookletEntry } from '../api/booklet';
import { nameOf } from '../api/choices';
import { formatCode } from '../api/code';
import { drawPuzzle } from '../api/draw';
import { variantOf } from '../api/format';
import type { Box } from '../core/box';
import { range } from '../core/geometry';
import { BLACK, CELL, DARK_GREY, rectangle, type Point, type Shape } from '../core/shapes';
import { capitalise } from '../core/words';
import { kindOf } from '../kinds/light';
import { MM, PER_PAGE, type Contents, type Page, type PageSetup } from './setup';
import { label, LEADING, widthOf, wrap } from './text';

/** A board on a page, with a line above it and perhaps a caption below. */
export interface Figure {
  entry: BookletEntry;
  number: number;
  /** Beside its number. Where room is short, the first ones are left out. */
  notes: string[];
  isAnswer: boolean;
  /** A puzzle's code, or a warning about an answer. */
  caption?: string;
  qr?: boolean[][];
}

/** The side of a cell, in millimetres: the least that is not warned of, and what is aimed for. */
const CELL_MM = {
  puzzle: { least: 6, roomy: 10 },
  answer: { least: 3, roomy: 5 },
  largePuzzle: { least: 11, roomy: Infinity },
  largeAnswer: { least: 6, roomy: 9 },
};
export const cellSizesFor = (isAnswer: boolean, isLarge: boolean) =>
  isAnswer
    ? CELL_MM[isLarge ? 'largeAnswer' : 'answer']
    : CELL_MM[isLarge ? 'largePuzzle' : 'puzzle'];

const LARGEST_CELL = 26 * MM;
/** In points. A press breaks up a finer one. */
const THINNEST_LINE = 0.5;
const ANSWERS_PER_PAGE = [1, 2, 4, 6, 9, 12];
const GAP = 7 * MM;
/** A camera needs twice the module that a scanner does. A QR code also needs four clear modules round it. */
const [QR_MODULE, QR_MARGIN] = [0.42 * MM, 4 * 0.42 * MM];
const captionStyleFor = (isLarge: boolean) => ({ size: isLarge ? 14 : 7, fill: DARK_GREY });

/** Only boards far larger than any that is generated have longer codes, whose QR codes would crowd them out. */
const LONGEST_QR_CODE = 400;
export const fitsQr = ({ puzzle }: BookletEntry) => formatCode(puzzle).length <= LONGEST_QR_CODE;

export function puzzleFigures({ entries, qrOf }: Contents, setup: PageSetup): Figure[] {
  const isMixed = entries.some(({ puzzle }) => puzzle.kind !== entries[0]!.puzzle.kind);
  return entries.map((entry, index) => ({
    entry,
    number: index + 1,
    notes: [
      isMixed && kindOf(entry.puzzle).name,
      entry.difficulty && capitalise(entry.difficulty),
      variantOf(entry.puzzle)?.name,
    ].filter((note) => typeof note === 'string'),
    isAnswer: false,
    caption: setup.showsCodes ? formatCode(entry.puzzle) : undefined,
    qr: setup.showsQr && fitsQr(entry) ? qrOf?.(entry) : undefined,
  }));
}

/** `pageOf` gives the page that a puzzle is on, if it is printed. */
export const answerFigures = (puzzles: Figure[], pageOf: Map<number, number>): Figure[] =>
  puzzles.map(({ entry, number }) => ({
    entry,
    number,
    notes: pageOf.has(number) ? [`page ${pageOf.get(number)}`] : [],
    isAnswer: true,
    caption: entry.solution ? entry.notice && 'one possible answer' : 'no answer found',
  }));

const typeSizeOf = ({ isAnswer }: Figure, isLarge: boolean) => (isLarge ? 16 : isAnswer ? 8.5 : 11);
const qrSideOf = ({ qr }: Figure) => (qr ? qr.length * QR_MODULE : 0);

/** How a figure fits a place: its cell, and the room that it takes above and below its board. */
function fit(figure: Figure, width: number, height: number, isLarge: boolean) {
  const { rows, cols } = figure.entry.puzzle;
  const above = 1.6 * typeSizeOf(figure, isLarge);
  const captionStyle = captionStyleFor(isLarge);
  function belowAt(cell: number) {
    // Under a narrow board, the caption and the QR code may reach past its sides.
    const span = Math.min(
      width,
      Math.max(cell * cols, figure.caption ? qrSideOf(figure) + 25 * MM : qrSideOf(figure)),
    );
    const room = span - qrSideOf(figure) - QR_MARGIN;
    const lines = figure.caption ? wrap(figure.caption, room, captionStyle) : [];
    const tallest = Math.max(qrSideOf(figure), lines.length * captionStyle.size * LEADING);
    return { lines, span, below: tallest && tallest + QR_MARGIN + 2 };
  }
  // A narrower board wraps its caption on more lines, which leaves the board less height.
  let cell = Math.min(LARGEST_CELL, width / cols, (height - above) / rows);
  while (cell > MM && above + cell * rows + belowAt(cell).below > height + 0.01) cell *= 0.98;
  return { cell, above, ...belowAt(cell) };
}

/** The columns and rows of `count` places that give a figure its largest cells. */
function gridFor(figure: Figure, count: number, box: Box, isLarge: boolean) {
  return range(count)
    .map((index) => index + 1)
    .filter((across) => count % across === 0)
    .map((across) => {
      const down = count / across;
      const [width, height] = [(box.width + GAP) / across - GAP, (box.height + GAP) / down - GAP];
      return { across, width, height, cell: fit(figure, width, height, isLarge).cell };
    })
    .reduce((best, each) => (each.cell > best.cell ? each : best));
}

const largestOf = (figures: Figure[]) => {
  const sideOf = ({ entry: { puzzle } }: Figure) => Math.max(puzzle.rows, puzzle.cols);
  return figures.reduce((largest, each) => (sideOf(each) > sideOf(largest) ? each : largest));
};

/** Deals figures onto pages. Too few to fill one page get larger boards. */
export function paginate(figures: Figure[], box: Box, { perPage, isLarge }: PageSetup) {
  const isAnswer = !!figures[0]?.isAnswer;
  const counts = isAnswer ? ANSWERS_PER_PAGE : PER_PAGE;
  const { roomy } = cellSizesFor(isAnswer, isLarge);
  // The first board of each size decides for that size, so that like boards get like pages.
  const mostBySize = new Map<string, number>();
  const mostOnPage = figures.map((figure) => {
    const size = nameOf(figure.entry.puzzle);
    const cellAt = (count: number) => gridFor(figure, count, box, isLarge).cell;
    // A long board may be cramped even alone, and then others that cost it nothing can join it.
    const isRoomy = (count: number) =>
      cellAt(count) >= Math.min(roomy * MM, isLarge ? Infinity : cellAt(1));
    if (!mostBySize.has(size)) mostBySize.set(size, counts.findLast(isRoomy) ?? 1);
    return mostBySize.get(size)!;
  });
  const enough = counts.find((count) => count >= figures.length) ?? Infinity;
  const pages: { figures: Figure[]; places: number }[] = [];
  for (let first = 0; first < figures.length; first += pages.at(-1)!.places) {
    const suitsAll = (count: number) =>
      Math.min(...mostOnPage.slice(first, first + count)) >= count;
    const wanted = (!isAnswer && !isLarge && perPage) || counts.findLast(suitsAll)!;
    const places = Math.min(wanted, enough);
    pages.push({ figures: figures.slice(first, first + places), places });
  }
  return pages;
}

/** Sets one page's figures in a box, each in the middle of its place. */
export function setFigures(
  { figures, places }: { figures: Figure[]; places: number },
  box: Box,
  isLarge: boolean,
): Page {
  const { across, width, height } = gridFor(largestOf(figures), places, box, isLarge);
  const fitted = figures.map((figure) => fit(figure, width, height, isLarge));
  // So that the boards of a row line up, whatever their captions take.
  const below = Math.max(...fitted.map((each) => each.below));
  const cells = figures.map(
    (figure) =>
      fit({ ...figure, caption: undefined, qr: undefined }, width, height - below, isLarge).cell,
  );

  const captionStyle = captionStyleFor(isLarge);

  function draw(figure: Figure, index: number): Shape[] {
    const { puzzle, solution } = figure.entry;
    const [{ above, lines, span }, cell] = [fitted[index]!, cells[index]!];
    const [boardWidth, boardHeight] = [cell * puzzle.cols, cell * puzzle.rows];
    const left = box.left + (index % across) * (width + GAP) + (width - boardWidth) / 2;
    const top =
      box.top +
      Math.floor(index / across) * (height + GAP) +
      (height + above - boardHeight - below) / 2;
    const size = typeSizeOf(figure, isLarge);
    const [baseline, foot] = [top - 0.55 * size, top + boardHeight + QR_MARGIN + 2];
    const [numberStyle, noteStyle] = [
      { size, isBold: true },
      { size: 0.85 * size, anchor: 'end', fill: DARK_GREY },
    ] as const;
    const footLeft = left + (boardWidth - span) / 2;
    const noteRoom = boardWidth - widthOf(`${figure.number} `, numberStyle);
    const note = figure.notes
      .map((_, first) => figure.notes.slice(first).join(' · '))
      .find((text) => widthOf(text, noteStyle) <= noteRoom);
    return [
      label(String(figure.number), [left, baseline], numberStyle),
      label(note ?? '', [left + boardWidth, baseline], noteStyle),
      {
        type: 'group',
        at: [left, top],
        scale: cell / CELL,
        shapes: drawPuzzle(puzzle, figure.isAnswer ? solution : undefined).map((shape) =>
          'width' in shape
            ? { ...shape, width: Math.max(shape.width!, (THINNEST_LINE * CELL) / cell) }
            : shape,
        ),
      },
      ...lines.map((line, row) =>
        label(line, [footLeft, foot + captionStyle.size * (0.8 + row * LEADING)], captionStyle),
      ),
      ...(figure.qr ? [drawQr(figure.qr, [footLeft + span - qrSideOf(figure), foot])] : []),
    ];
  }
  return {
    draw: () => figures.flatMap(draw),
    cell: Math.min(...cells),
    isAnswers: figures[0]!.isAnswer,
  };
}

/** One filled path, as separate squares would show seams. Each run of dark modules is a rectangle. */
function drawQr(modules: boolean[][], at: Point): Shape {
  const lines = modules.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map((run) =>
      rectangle([run.index, y], run[0].length, 1),
    ),
  );
  return { type: 'group', at, scale: QR_MODULE, shapes: [{ type: 'path', lines, fill: BLACK }] };
}
