// Measures the font that books are set in, for their layout: npx tsx scripts/make-font-widths.ts
import { create, type Font } from 'fontkit';
import { readFileSync, writeFileSync } from 'node:fs';
import { fontFileOf, type FontWidths } from '../engine/doors/print';

/** The font comes as a file for each of these. A character is taken from the first that has it. */
const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'greek', 'cyrillic'];

const taken = new Set<number>();
const widths: FontWidths = SUBSETS.map((subset) => {
  const [regular, bold] = [false, true].map((isBold) =>
    create(readFileSync(`node_modules/@fontsource/inter/files/${fontFileOf(subset, isBold)}`)),
  ) as [Font, Font];
  const codes = regular.characterSet.filter(
    (code) =>
      /^[\p{L}\p{N}\p{P}\p{S} ]$/u.test(String.fromCodePoint(code)) &&
      [regular, bold].every((font) => font.hasGlyphForCodePoint(code)) &&
      taken.size < taken.add(code).size,
  );
  const measure = (font: Font) =>
    codes
      .map((code) => Math.ceil((100 * font.glyphForCodePoint(code).advanceWidth) / font.unitsPerEm))
      .join(' ');
  return {
    subset,
    characters: String.fromCodePoint(...codes),
    regular: measure(regular),
    bold: measure(bold),
  };
});
writeFileSync('engine/print/font-widths.json', `${JSON.stringify(widths, null, 2)}\n`);
