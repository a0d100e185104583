import { findGrid, isGamePage } from './known-markup/names';
import { readBoard } from './read-board';

const LONGEST_REPORT = 8000;
const MOST_CELLS = 400;
const DEEPEST = 3;
const SIDES = ['top', 'right', 'bottom', 'left'];
/** The only attributes whose values are reported. Of any other, just the name is. */
const OPEN_ATTRIBUTES = ['class', 'role', 'data-testid'];

/**
 * A short account of the board's markup, for a bug report. It holds no address, label or text:
 * only tags, class names, attribute names, the cells' numbers and how bars are painted.
 */
export function describeStructure(version: string): string {
  const reading = readBoard();
  const grid = findGrid() ?? likeliestGrid();
  const textRows = [
    `Throughline ${version} page report`,
    `Reading: ${reading.state === 'doubt' ? `doubt (${reading.code})` : reading.state}`,
    `At Zip’s address: ${isGamePage() ? 'yes' : 'no'}. In a frame: ${window === top ? 'no' : 'yes'}.`,
    ...(grid ? describeGrid(grid) : ['Nothing here looks like a grid of cells.']),
  ];
  const report = textRows.join('\n');
  return report.length > LONGEST_REPORT
    ? `${report.slice(0, LONGEST_REPORT)}\n(cut short)`
    : report;
}

/** With the known names gone: the element with the most children that are all squares of one size. */
function likeliestGrid(): Element | undefined {
  const isGrid = ({ children }: Element) => {
    if (children.length < 9 || children.length > MOST_CELLS) return false;
    const boxes = [...children].map((child) => child.getBoundingClientRect());
    const side = boxes[0]!.width;
    const squares = boxes.filter(
      ({ width, height }) => Math.abs(width - side) + Math.abs(height - side) < 4,
    );
    return side > 15 && squares.length > 0.9 * boxes.length;
  };
  return [...document.body.querySelectorAll('*')]
    .filter(isGrid)
    .sort((a, b) => b.childElementCount - a.childElementCount)[0];
}

function describeGrid(grid: Element): string[] {
  const cells = [...grid.children].slice(0, MOST_CELLS);
  const byShape = Map.groupBy(cells.keys(), (index) => markupOf(cells[index]!, DEEPEST));
  const numbers = cells.flatMap(
    (cell, index) =>
      /^\p{Nd}{1,3}$/u.exec(cell.textContent.trim())?.map((text) => `${index}:${text}`) ?? [],
  );
  const container = grid.parentElement?.closest('[data-testid]');
  const { width, height } = grid.getBoundingClientRect();
  return [
    `Container: ${container ? tagOf(container) : 'none'}`,
    `Grid: ${tagOf(grid)}, ${Math.round(width)} by ${Math.round(height)} px, ${grid.childElementCount} children`,
    `Numbers (cell:number): ${numbers.join(' ')}`,
    ...[...byShape].map(([markup, indexes]) => `\nCells ${indexes.join(' ')}\n${markup}`),
  ];
}

function markupOf(element: Element, depth: number): string {
  const children =
    depth > 0 ? [...element.children].slice(0, 12).map((child) => markupOf(child, depth - 1)) : [];
  const text = element.childElementCount === 0 && element.textContent.trim() ? '#' : '';
  return `${tagOf(element)}${barsOf(element)}${children.join('')}${text}</${element.localName}>`;
}

function tagOf(element: Element): string {
  const attributes = element.getAttributeNames().map((name) => {
    const value = OPEN_ATTRIBUTES.includes(name) && withoutNoise(element.getAttribute(name)!);
    return value ? ` ${name}="${value}"` : ` ${name}`;
  });
  return `<${element.localName}${attributes.join('')}>`;
}

/** Hashes and serial numbers mean nothing, and would make every cell a shape of its own. */
const withoutNoise = (value: string) =>
  value
    .split(/\s+/)
    .filter((word) => !/^_?[\da-f]{6,}$/.test(word))
    .join(' ')
    .replace(/\d+/g, 'N')
    .slice(0, 120);

/** The borders that an element and its pseudo-elements paint, which is how walls are drawn. */
function barsOf(element: Element): string {
  return ['', '::before', '::after']
    .map((pseudo) => {
      const style = getComputedStyle(element, pseudo);
      const widths = SIDES.map((side) =>
        Math.round(parseFloat(style.getPropertyValue(`border-${side}-width`))),
      );
      const isPainted = pseudo ? style.content !== 'none' : widths.some((width) => width > 1);
      return isPainted ? `<!--${pseudo} border ${widths.join(' ')}-->` : '';
    })
    .join('');
}
