import { isNew } from '../core/batches';
import type { Box } from '../core/box';
import { BLACK, DARK_GREY, type Shape } from '../core/shapes';
import type { Puzzle } from '../kinds/light';
import { answerFigures, paginate, puzzleFigures, setFigures } from './figures';
import { drawExample, nameOfRules, oneOfEachRules, rulesOf } from './rules';
import { MM, PAGE_SIZES, type Contents, type Layout, type Page, type PageSetup } from './setup';
import { hasGlyph, label, paragraph, widthOf } from './text';

const MARGIN = 13 * MM;
const SPACE = 4 * MM;

/** A caption reads such an escape back, so a seed need not be refused for its letters. */
const escapeLacking = (footer: string) =>
  footer.replace(/[^]/g, (unit) =>
    hasGlyph(unit) ? unit : `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Sheets to hand out. Each section starts a page, and the answers follow. */
export function layOutWorksheet(contents: Contents, setup: PageSetup): Layout {
  const [short, long] = PAGE_SIZES[setup.paper ?? 'A4'];
  const [width, height] = setup.isLandscape ? [long, short] : [short, long];
  const size = setup.isLarge ? 16 : 10;
  const inner = width - 2 * MARGIN;
  const pages: Page[] = [];

  const footerAt = (top: number) =>
    paragraph(escapeLacking((setup.showsFooter && contents.footer) || ''), [MARGIN, top], inner, {
      size: 7.5,
      fill: DARK_GREY,
    });
  const footerHeight = footerAt(0).height;

  /** What heads a page, and the box that is left under it. */
  function head(isAnswers: boolean, rules: Puzzle[]): { shapes: Shape[]; box: Box } {
    const text = isAnswers
      ? `${contents.title}${/\p{P}$/u.test(contents.title) ? ' Answers' : ': answers'}`
      : contents.title;
    const title = paragraph(
      text,
      [MARGIN, MARGIN],
      inner - 9 * size,
      { size: 1.7 * size, isBold: true },
      4.7 * size,
    );
    const shapes: Shape[] = title.shapes;
    let top = MARGIN + title.height + SPACE;
    if (setup.nameLines && !isAnswers) {
      top += size;
      shapes.push(
        ...blank('Name', MARGIN, 0.64 * inner, top, size),
        ...blank('Date', MARGIN + 0.68 * inner, 0.32 * inner, top, size),
      );
      top += SPACE + size / 2;
    }
    // On a wide page, the rules of several kinds stand side by side.
    for (const row of setup.isLandscape && rules.length > 0
      ? [rules]
      : rules.map((each) => [each])) {
      const column = (inner + SPACE) / row.length;
      const blocks = row.map((puzzle, index) =>
        rulesBlock(puzzle, MARGIN + index * column, top, column - SPACE, size),
      );
      shapes.push(...blocks.flatMap((block) => block.shapes));
      top += Math.max(...blocks.map((block) => block.height)) + SPACE;
    }
    const bottom = height - MARGIN - (footerHeight && footerHeight + SPACE);
    return { shapes, box: { left: MARGIN, top, width: inner, height: bottom - top } };
  }

  function add(dealt: Parameters<typeof setFigures>[0], rules: Puzzle[], bookmark?: string) {
    const { shapes, box } = head(dealt.figures[0]!.isAnswer, rules);
    const [body, number] = [setFigures(dealt, box, setup.isLarge), pages.length + 1];
    const pageNumber = () =>
      label(
        pages.length > 1 ? `Page ${number} of ${pages.length}` : '',
        [width - MARGIN, MARGIN + 1.7 * size],
        { size: 0.9 * size, anchor: 'end', fill: DARK_GREY },
      );
    const draw = () => [
      ...shapes,
      pageNumber(),
      ...body.draw(),
      ...footerAt(height - MARGIN - footerHeight).shapes,
    ];
    pages.push({ ...body, draw, bookmark });
  }

  const figures = puzzleFigures(contents, setup);
  const pageOf = new Map<number, number>();
  const explained = new Set<string>();
  for (const section of new Set(
    setup.answers === 'alone' ? [] : figures.map(({ entry }) => entry.section),
  )) {
    const own = figures.filter(({ entry }) => entry.section === section);
    const { box } = head(false, oneOfEachRules(own.map(({ entry }) => entry.puzzle)));
    for (const [index, dealt] of paginate(own, box, setup).entries()) {
      // Sheets with a name line are handed out one by one.
      if (setup.nameLines) explained.clear();
      const rules = oneOfEachRules(dealt.figures.map(({ entry }) => entry.puzzle)).filter(
        (puzzle) => isNew(explained, nameOfRules(puzzle)),
      );
      add(dealt, rules, index === 0 ? nameOfRules(own[0]!.entry.puzzle) : undefined);
      for (const { number } of dealt.figures) pageOf.set(number, pages.length);
    }
  }
  const answers = setup.answers === 'none' ? [] : answerFigures(figures, pageOf);
  for (const [index, dealt] of paginate(answers, head(true, []).box, setup).entries())
    add(dealt, [], index === 0 ? 'Answers' : undefined);
  return { width, height, title: contents.title, pages };
}

/** A word, and a line to write on. */
const blank = (
  word: string,
  left: number,
  width: number,
  baseline: number,
  size: number,
): Shape[] => [
  label(word, [left, baseline], { size }),
  {
    type: 'path',
    lines: [
      [
        [left + widthOf(`${word}  `, { size }), baseline + 1],
        [left + width, baseline + 1],
      ],
    ],
    stroke: BLACK,
    width: 0.5,
  },
];

/** A small solved example, with the rules beside it. */
function rulesBlock(puzzle: Puzzle, left: number, top: number, width: number, size: number) {
  const side = Math.min(5.4 * size, width / 3);
  const [textLeft, textWidth] = [left + side + SPACE, width - side - SPACE];
  const name = paragraph(
    nameOfRules(puzzle),
    [textLeft, top - 0.2 * size],
    textWidth,
    { size, isBold: true },
    1.4 * size,
  );
  const text = paragraph(
    rulesOf(puzzle),
    [textLeft, top - 0.2 * size + name.height],
    textWidth,
    { size },
    7 * size,
  );
  return {
    shapes: [drawExample(puzzle, [left, top], side, true), ...name.shapes, ...text.shapes],
    height: Math.max(side, name.height + text.height),
  };
}
