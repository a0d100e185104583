import { toAsciiDigits, type Colour } from '../../../engine/doors/core';
import { colourOf, nodesIn } from '../dom';
import { middleX, middleY, type Rect } from './rect';

/** A piece of text that is on show, and where its middle is. */
export interface PageText {
  words: string;
  x: number;
  y: number;
  /** The font's size and weight, as written. */
  size: number;
  weight: number;
  colour: Colour;
}

const SMALLEST_FONT = 0.01;
/** From one digit's middle to the next, in ems. */
const NARROWEST_DIGIT = 0.25;
const WIDEST_DIGIT = 0.8;

const isWords = (node: Node) => node.nodeType === Node.TEXT_NODE && !!node.nodeValue!.trim();

/** An element's own text or value, without that of its children. */
export function ownText(
  element: Element,
  style: CSSStyleDeclaration,
  box: Rect,
): PageText | undefined {
  if (element instanceof HTMLInputElement)
    return /^(text|number|tel|button)$/.test(element.type)
      ? textAt(element.value, box, style)
      : undefined;
  const nodes = nodesIn(element).filter(isWords);
  if (nodes.length === 0) return undefined;
  const range = new Range();
  range.setStartBefore(nodes[0]!);
  range.setEndAfter(nodes.at(-1)!);
  const place = range.getBoundingClientRect();
  const words = nodes.map((node) => node.nodeValue).join('');
  return place.width > 0 ? textAt(words, place, style, element instanceof SVGElement) : undefined;
}

/** The content of a pseudo-element. Counters, and in Firefox attributes, come back unresolved. */
export function pseudoText(host: Element, style: CSSStyleDeclaration, box: Rect) {
  const parts = style.content
    .split(' / ')[0]!
    .matchAll(/(url\(.*?\))|"(.*?)"|(attr|counter)\(([\w-]+)/g);
  const words = [...parts].map(([, picture, quoted, source, name]) => {
    if (picture) return '';
    if (source !== 'counter') return quoted ?? host.getAttribute(name!);
    const resets = `${style.counterReset} ${getComputedStyle(host).counterReset}`.split(' ');
    return resets.includes(name!) ? resets[resets.indexOf(name!) + 1] : '';
  });
  return textAt(words.join(''), box, style);
}

function textAt(written: string, box: Rect, style: CSSStyleDeclaration, isSvg = false) {
  // Circled digits and keycaps come apart into a plain digit and marks.
  const words = toAsciiDigits(written.normalize('NFKC').replace(/[\s\p{Cf}\p{M}]/gu, ''));
  const size = parseFloat(style.fontSize);
  if (!words || size < SMALLEST_FONT) return undefined;
  const paint = isSvg ? style.fill : style.webkitTextFillColor;
  const isPatterned = paint.startsWith('url') || style.backgroundClip === 'text';
  const colour = colourOf(isPatterned ? 'grey' : paint, isSvg ? Number(style.fillOpacity) : 1);
  return {
    words,
    x: middleX(box),
    y: middleY(box),
    size,
    weight: Number(style.fontWeight),
    colour,
  };
}

/** A number may be set with an element for each digit. `texts` are in the order of the markup. */
export function joinDigits(texts: PageText[], scale: number, pitch: number): PageText[] {
  const joined: PageText[] = [];
  for (const [index, text] of texts.entries()) {
    const before = texts[index - 1];
    // An SVG's font size ignores its view box, so by that alone two cells' digits could be joined.
    if (before && text.x - before.x < pitch / 2 && isNextDigit(before, text, scale)) {
      const number = joined.pop()!;
      const x = number.x + (text.x - before.x) / 2;
      joined.push({ ...number, x, words: number.words + text.words });
    } else joined.push(text);
  }
  return joined;
}

function isNextDigit(before: PageText, text: PageText, scale: number): boolean {
  const step = (text.x - before.x) / (text.size * scale);
  const isAlongside =
    step > NARROWEST_DIGIT && step < WIDEST_DIGIT && Math.abs(text.y - before.y) < 1;
  return isAlongside && before.size === text.size && /^\d\d$/.test(before.words + text.words);
}
