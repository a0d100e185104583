import { isClosed, type Circle, type Path, type Point, type Shape } from '../core/shapes';

const escape = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`).replace(/[\p{Cc}\p{Cs}]/gu, '');

/** Attributes that have no value are left out. */
function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
  contents = '',
) {
  const listed = Object.entries(attributes).map(([key, value]) =>
    value === undefined
      ? ''
      : ` ${key}="${typeof value === 'number' ? round(value) : escape(value)}"`,
  );
  return `<${name}${listed.join('')}${contents ? `>${contents}</${name}>` : '/>'}`;
}

const round = (value: number) => Number(value.toPrecision(6));

const paintOf = ({ fill = 'none', stroke, width }: Path | Circle) => ({
  fill,
  stroke,
  'stroke-width': width,
});

function formatLine(line: Point[]) {
  const points = (isClosed(line) ? line.slice(0, -1) : line).map((point) =>
    point.map(round).join(' '),
  );
  return `M${points.join('L')}${isClosed(line) ? 'Z' : ''}`;
}

function formatShape(shape: Shape): string {
  if (shape.type === 'path') {
    const ends = shape.isRound ? 'round' : undefined;
    const d = shape.lines.map(formatLine).join('');
    return (
      d &&
      element('path', { d, ...paintOf(shape), 'stroke-linecap': ends, 'stroke-linejoin': ends })
    );
  }
  const [x, y] = shape.at;
  switch (shape.type) {
    case 'circle':
      return element('circle', { cx: x, cy: y, r: shape.radius, ...paintOf(shape) });
    case 'text': {
      const { size, isBold, anchor, fill } = shape;
      const type = {
        'font-size': size,
        'font-weight': isBold ? 700 : undefined,
        'text-anchor': anchor,
      };
      return element('text', { x, y, ...type, fill }, escape(shape.text));
    }
    case 'group': {
      const transform = `translate(${round(x)} ${round(y)}) scale(${round(shape.scale)})`;
      return element('g', { transform }, shape.shapes.map(formatShape).join(''));
    }
  }
}

/** An SVG document, on one line. */
export const formatShapes = (
  shapes: Shape[],
  { width, height, label }: { width: number; height: number; label: string },
) =>
  element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      width,
      height,
      viewBox: `0 0 ${round(width)} ${round(height)}`,
      'font-family': 'Helvetica, Arial, sans-serif',
      role: 'img',
      'aria-label': label,
    },
    shapes.map(formatShape).join(''),
  );
