/** The page's tree as it is laid out, through slots and shadow roots, and its colours in any notation. */
import type { Colour } from '../../engine/doors/core';

let swatch: OffscreenCanvasRenderingContext2D | undefined;
const channels = new Map<string, Uint8ClampedArray>();

/** A computed colour as red, green, blue and alpha, each from 0 to 255. */
function rgbaOf(colour: string): Uint8ClampedArray {
  if (!channels.has(colour)) {
    swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;
    swatch.reset();
    // What is not a colour, such as "none", leaves the fill as it was.
    swatch.fillStyle = 'transparent';
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
    channels.set(colour, swatch.getImageData(0, 0, 1, 1).data);
  }
  return channels.get(colour)!;
}

export function colourOf(notation: string, opacity = 1): Colour {
  const [red, green, blue, alpha] = rgbaOf(notation);
  return [red! / 255, green! / 255, blue! / 255, (alpha! / 255) * opacity];
}

/** From 0, which paints nothing, to 1. */
export const alphaOf = (colour: string) => rgbaOf(colour)[3]! / 255;

/** The element that holds this one, inside or outside a shadow root. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

/** An element's child nodes as laid out, by way of any slot or shadow root. */
export function nodesIn(element: Element): Node[] {
  if (element instanceof HTMLSlotElement) return element.assignedNodes({ flatten: true });
  // `childNodes` would make a live list for every element of the board.
  const nodes: Node[] = [];
  for (let node = (element.shadowRoot ?? element).firstChild; node; node = node.nextSibling)
    nodes.push(node);
  return nodes;
}

export const isElement = (node: Node): node is Element => node.nodeType === Node.ELEMENT_NODE;

/** Whether an element is one that Throughline has put on the page. */
export const isOurs = ({ localName }: Element) => localName.startsWith('throughline-');

export function* selfAndAncestors(element: Element) {
  for (let each: Element | undefined = element; each; each = parentOf(each)) yield each;
}

/** Whether the page is dark behind an element, whatever the system's own setting. */
export function schemeBehind(element: Element): 'light' | 'dark' {
  for (const each of selfAndAncestors(element)) {
    const [red, green, blue, alpha] = rgbaOf(getComputedStyle(each).backgroundColor);
    if (alpha! > 127) return red! + green! + blue! < 384 ? 'dark' : 'light';
  }
  return 'light';
}
