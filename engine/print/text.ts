import type { Point, Text } from '../core/shapes';
import measured from './font-widths.json';

/**
 * Text is measured from a table, so that the preview and the PDF have the same layout, and the
 * preview needs no font library. Widths are in hundredths of the type size, and leave out kerning.
 */
export type FontWidths = { subset: string; characters: string; regular: string; bold: string }[];

/** In the package `@fontsource/inter`. A PDF cannot embed its WOFF2 files. */
export const fontFileOf = (subset: string, isBold: boolean) =>
  `inter-${subset}-${isBold ? 700 : 400}-normal.woff`;

export const FONTS = (measured as FontWidths).flatMap(({ subset }) =>
  [false, true].map((isBold) => ({ file: fontFileOf(subset, isBold), isBold })),
);

const GLYPHS = new Map(
  (measured as FontWidths).flatMap(({ subset, characters, ...widths }) => {
    const [regular, bold] = [widths.regular, widths.bold].map((list) =>
      list.split(' ').map(Number),
    );
    return [...characters].map(
      (character, index) =>
        [character, { subset, regular: regular![index]!, bold: bold![index]! }] as const,
    );
  }),
);

export const hasGlyph = (character: string) => GLYPHS.has(character);

/** A text in runs, each of which is in one of the font's files. */
export function runsOf(text: string): { subset: string; text: string }[] {
  const runs: { subset: string; text: string }[] = [];
  for (const character of text) {
    const subset = GLYPHS.get(character)?.subset;
    if (!subset) throw new Error(describeLacking(text));
    if (runs.at(-1)?.subset === subset) runs.at(-1)!.text += character;
    else runs.push({ subset, text: character });
  }
  return runs;
}

/** Names the first few characters that the font lacks, if it lacks any. */
export function describeLacking(text: string): string | undefined {
  const lacking = [...new Set(text)].filter(
    (character) => character !== '\n' && !hasGlyph(character),
  );
  const named = lacking.slice(0, 3).map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0');
    return `“${character}” (U+${code})`;
  });
  if (named.length === 0) return undefined;
  return `The PDF’s font, which covers Latin, Greek and Cyrillic, lacks ${named.join(', ')}${lacking.length > 3 ? ' and more' : ''}.`;
}

/** Typed text with its accents composed, its spaces plain, and nothing invisible. */
export const tidyText = (text = '') =>
  text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[\u2010\u2011]/g, '-')
    .replace(/(?!\n)[\p{Cc}\p{Cf}\ufe0f]/gu, '')
    .trim();

export type Style = Pick<Text, 'size' | 'isBold' | 'anchor' | 'fill'>;

export const LEADING = 1.35;

export const widthOf = (text: string, { size, isBold }: Style) =>
  ([...text].reduce(
    (sum, each) => sum + (GLYPHS.get(each)?.[isBold ? 'bold' : 'regular'] ?? 100),
    0,
  ) *
    size) /
  100;

/** Breaks lines at spaces, and inside a word only if it is wider than a line. */
export function wrap(text: string, width: number, style: Style): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    const fits = (more: string) => widthOf(lines.at(-1) + more, style) <= width;
    for (const word of paragraph.split(' ')) {
      if (lines.at(-1) && fits(` ${word}`)) lines[lines.length - 1] += ' ';
      else if (lines.at(-1)) lines.push('');
      for (const character of word)
        if (fits(character)) lines[lines.length - 1] += character;
        else lines.push(character);
    }
    return lines;
  });
}

/** One line, cut short if it must be. */
export function shorten(text: string, width: number, style: Style): string {
  if (widthOf(text, style) <= width) return text;
  const kept = [...text];
  while (kept.length > 0 && widthOf(`${kept.join('')}…`, style) > width) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}

export const label = (text: string, at: Point, style: Style): Text => ({
  type: 'text',
  text,
  at,
  ...style,
});

/** Wrapped text from a top edge down. It gets smaller if that is what it takes to stay within `most` in height. */
export function paragraph(
  text: string,
  [x, top]: Point,
  width: number,
  style: Style,
  most = Infinity,
): { shapes: Text[]; height: number } {
  const lines = text ? wrap(text, width, style) : [];
  // Large type needs less room between its lines.
  const pitch = style.size * (style.size > 20 ? 1.15 : LEADING);
  if (lines.length * pitch > most)
    return paragraph(text, [x, top], width, { ...style, size: style.size * 0.92 }, most);
  return {
    shapes: lines.flatMap((line, index) =>
      line ? label(line, [x, top + style.size + index * pitch], style) : [],
    ),
    height: lines.length * pitch,
  };
}

/** A paragraph in large type. It shrinks, to a third at most, sooner than break a word, and its lines are of like length. */
export function heading(text: string, at: Point, width: number, style: Style, most: number) {
  const widestAt = (each: Style) => Math.max(...text.split(' ').map((word) => widthOf(word, each)));
  const shrunk = {
    ...style,
    size: style.size * Math.max(1 / 3, Math.min(1, (width - 1) / widestAt(style))),
  };
  const whole = paragraph(text, at, width, shrunk, most);
  const fitted = { ...style, size: whole.shapes[0]?.size ?? style.size };
  const suits = (narrower: number) =>
    narrower > widestAt(fitted) && wrap(text, narrower, fitted).length === whole.shapes.length;
  while (suits(0.95 * width)) width *= 0.95;
  return paragraph(text, at, width, fitted);
}
