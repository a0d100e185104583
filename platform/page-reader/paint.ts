/** What the page's elements look like, whatever notation their colours are in. */

let swatch: OffscreenCanvasRenderingContext2D | undefined;
const channels = new Map<string, Uint8ClampedArray>();

/** A computed colour as red, green, blue and alpha, each from 0 to 255. */
export function rgbaOf(colour: string): Uint8ClampedArray {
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

/** From 0, which paints nothing, to 1. */
export const alphaOf = (colour: string) => rgbaOf(colour)[3]! / 255;

/** The element that holds this one, inside or outside a shadow root. */
export const parentOf = (element: Element): Element | undefined =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;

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
