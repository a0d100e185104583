import { nameOf } from '../api/choices';
import type { Box } from '../core/box';
import { BLACK, DARK_GREY, type Shape } from '../core/shapes';
import { capitalise } from '../core/words';
import type { Puzzle } from '../kinds/light';
import { answerFigures, paginate, puzzleFigures, setFigures, type Figure } from './figures';
import { drawExample, nameOfRules, oneOfEachRules, rulesOf } from './rules';
import {
  INCH,
  PAGE_SIZES,
  TRIMS,
  type Contents,
  type Layout,
  type Page,
  type PageSetup,
} from './setup';
import { heading, label, paragraph, shorten, type Style } from './text';

/** A thicker book loses more of each page in its binding. Up to so many pages, a printer asks for so many inches. */
const GUTTERS: [pages: number, inches: number][] = [
  [150, 0.375],
  [300, 0.5],
  [500, 0.625],
  [700, 0.75],
  [Infinity, 0.875],
];
/** The inner margin is this much more than the gutter, so that a pencil can reach every cell. */
const MARGINS = {
  beyondGutter: 0.3 * INCH,
  outer: 0.5 * INCH,
  top: 0.85 * INCH,
  bottom: 0.8 * INCH,
};

/** The gutter takes room, which can add pages, so each is tried from the narrowest. */
export function layOutBook(
  contents: Contents,
  setup: PageSetup,
  trim: (typeof TRIMS)[number],
): Layout {
  const [width, height] = PAGE_SIZES[trim];
  const figures = puzzleFigures(contents, setup);
  let pages: Page[] = [];
  for (const [most, inches] of GUTTERS) {
    if (pages.length > most) continue;
    pages = pagesOf(contents, figures, setup, new Spread(width, height, inches * INCH));
    if (pages.length <= most) break;
  }
  return { width, height, title: contents.title, author: contents.author, pages };
}

/** Two facing pages. Page 1, and every odd page, is on the right. */
class Spread {
  constructor(
    private readonly width: number,
    private readonly height: number,
    private readonly gutter: number,
  ) {}

  boxOf(page: number): Box {
    const { outer, top, bottom, beyondGutter } = MARGINS;
    const inner = this.gutter + beyondGutter;
    return {
      left: page % 2 ? inner : outer,
      top,
      width: this.width - inner - outer,
      height: this.height - top - bottom,
    };
  }

  /** The running head and the page number, at the outer edge. */
  marginsOf(page: number, head: string, size: number): Shape[] {
    const { left, top, width } = this.boxOf(page);
    const [x, anchor] = page % 2 ? [left + width, 'end' as const] : [left, undefined];
    const style = { size, anchor, fill: DARK_GREY };
    return [
      label(shorten(head, width, style), [x, top - 0.26 * INCH], style),
      label(String(page), [x, this.height - 0.45 * INCH], { size: size + 1, anchor }),
    ];
  }
}

function pagesOf(contents: Contents, figures: Figure[], setup: PageSetup, spread: Spread): Page[] {
  const pages: Page[] = [];
  const pageOf = new Map<number, number>();
  const size = setup.isLarge ? 16 : 11;
  const nextBox = () => spread.boxOf(pages.length + 1);

  function addPlain(shapesIn: (box: Box) => Shape[], bookmark?: string) {
    const box = nextBox();
    pages.push({ draw: () => shapesIn(box), bookmark });
  }
  const fillSpread = () => pages.length % 2 === 1 && addPlain(() => []);

  /** A left-hand page is headed by the book's title, and a right-hand one by its part's. */
  function addNumbered(page: Page, part: string) {
    const number = pages.length + 1;
    const margins = () => spread.marginsOf(number, number % 2 ? part : contents.title, 0.75 * size);
    pages.push({ ...page, draw: () => [...margins(), ...page.draw()] });
  }

  function addPart(name: string, detail: string, own: Figure[]) {
    const [first, last] = [own[0]!.number, own.at(-1)!.number];
    const numbers = first === last ? `Puzzle ${first}` : `Puzzles ${first} to ${last}`;
    const head = [name, detail].filter(Boolean).join(' · ');
    fillSpread();
    addPlain(
      (box) => displayPage(box, name, [detail, numbers].filter(Boolean).join('\n'), 30),
      head,
    );
    for (const dealt of paginate(own, nextBox(), setup)) {
      addNumbered(setFigures(dealt, nextBox(), setup.isLarge), head);
      for (const { number, isAnswer } of dealt.figures)
        if (!isAnswer) pageOf.set(number, pages.length);
    }
  }

  addPlain((box) => displayPage(box, contents.title, contents.author ?? '', 36), contents.title);
  addPlain((box) => copyrightPage(box, contents.copyright ?? ''));
  if (setup.answers !== 'alone') {
    for (const puzzle of oneOfEachRules(figures.map(({ entry }) => entry.puzzle))) {
      const [box, name] = [nextBox(), `How to play ${nameOfRules(puzzle)}`];
      addNumbered({ draw: () => rulesPage(box, name, puzzle, size), bookmark: name }, 'The rules');
    }
    for (const own of partsOf(figures)) {
      const names = new Set(own.map(({ entry }) => nameOf(entry.puzzle)));
      addPart(
        capitalise(
          own[0]!.entry.difficulty ?? (own[0] === figures[0] ? 'puzzles' : 'more puzzles'),
        ),
        names.size === 1 ? [...names][0]! : '',
        own,
      );
    }
  }
  const answers = setup.answers === 'none' ? [] : answerFigures(figures, pageOf);
  if (answers.length > 0) addPart('Answers', '', answers);
  fillSpread();
  return pages;
}

/** Each run of one section and level. */
function partsOf(figures: Figure[]): Figure[][] {
  const parts: Figure[][] = [];
  const keyOf = (figure?: Figure) => `${figure?.entry.section} ${figure?.entry.difficulty}`;
  for (const figure of figures)
    if (keyOf(figure) === keyOf(parts.at(-1)?.[0])) parts.at(-1)!.push(figure);
    else parts.push([figure]);
  return parts;
}

/** A title page, or the page before a part: large words, a short rule, and small words. */
function displayPage(
  { left, top, width, height }: Box,
  title: string,
  below: string,
  size: number,
): Shape[] {
  const [middle, start] = [left + width / 2, top + 0.24 * height];
  const large = heading(
    title,
    [middle, start],
    width,
    { size, isBold: true, anchor: 'middle' },
    0.36 * height,
  );
  const y = start + large.height + 0.7 * size;
  const small: Style = { size: 0.43 * size, anchor: 'middle', fill: DARK_GREY };
  return [
    ...large.shapes,
    {
      type: 'path',
      lines: [
        [
          [middle - size, y],
          [middle + size, y],
        ],
      ],
      stroke: BLACK,
      width: 2,
    },
    ...paragraph(below, [middle, y + 0.55 * size], width, small).shapes,
  ];
}

function copyrightPage({ left, top, width, height }: Box, words: string): Shape[] {
  const { shapes, height: taken } = paragraph(words, [0, 0], width, { size: 9 }, height);
  return [{ type: 'group', at: [left, top + height - taken], scale: 1, shapes }];
}

function rulesPage(
  { left, top, width, height }: Box,
  name: string,
  puzzle: Puzzle,
  size: number,
): Shape[] {
  const title = paragraph(name, [left, top + 0.06 * height], width, { size: 22, isBold: true });
  const textTop = top + 0.06 * height + title.height + size;
  const text = paragraph(
    rulesOf(puzzle),
    [left, textTop],
    width,
    { size: size + 1 },
    0.42 * height,
  );
  const [side, y] = [0.45 * width, textTop + text.height + 3.5 * size];
  return [
    ...title.shapes,
    ...text.shapes,
    ...['An example', 'Its answer'].flatMap((caption, index) => {
      const x = left + index * (width - side);
      return [
        label(caption, [x, y - 0.6 * size], { size: 0.9 * size, fill: DARK_GREY }),
        drawExample(puzzle, [x, y], side, index === 1),
      ];
    }),
  ];
}
