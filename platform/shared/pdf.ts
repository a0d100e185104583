import { PDFDocument } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import {
  BLACK,
  fontFileOf,
  FONTS,
  isClosed,
  runsOf,
  type Circle,
  type Layout,
  type Path,
  type Shape,
  type Text,
} from '../../engine/doors/print';

/** Inter would otherwise turn the x in a code such as “3x4” into a times sign. */
const FEATURES = { calt: false };
const PAGES_AT_A_TIME = 10;

export interface PdfOptions {
  loadFont(file: string): Promise<Uint8Array>;
  /** Is told the share of the pages that is done. */
  onProgress?(share: number): void;
}

/** A layout as vector art with embedded fonts. This module is large, so import it only when it is needed. */
export async function writePdf(
  layout: Layout,
  { loadFont, onProgress }: PdfOptions,
): Promise<Uint8Array> {
  const fonts = await Promise.all(FONTS.map(({ file }) => loadFont(file)));
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: fonts[0],
    displayTitle: true,
    info: { Title: layout.title, ...(layout.author && { Author: layout.author }) },
  });
  FONTS.forEach(({ file }, index) => pdf.registerFont(file, fonts[index]!));
  const bytes = toBytes(pdf);
  for (const [index, page] of layout.pages.entries()) {
    pdf.addPage({ size: [layout.width, layout.height], margin: 0 });
    if (page.bookmark) pdf.outline.addItem(page.bookmark);
    for (const shape of page.draw()) draw(pdf, shape);
    if (index % PAGES_AT_A_TIME > 0) continue;
    onProgress?.(index / layout.pages.length);
    // So that a page can paint its progress, and a terminal hear Ctrl+C.
    await new Promise((resolve) => setTimeout(resolve));
  }
  pdf.end();
  return bytes;
}

function draw(pdf: PDFDocument, shape: Shape) {
  switch (shape.type) {
    case 'group':
      pdf.save().transform(shape.scale, 0, 0, shape.scale, ...shape.at);
      for (const each of shape.shapes) draw(pdf, each);
      return void pdf.restore();
    case 'circle':
      return paint(pdf, shape, () => pdf.circle(...shape.at, shape.radius));
    case 'path':
      if (shape.lines.length === 0) return;
      pdf.lineCap(shape.isRound ? 'round' : 'butt').lineJoin(shape.isRound ? 'round' : 'miter');
      return paint(pdf, shape, () => {
        for (const line of shape.lines) {
          pdf.moveTo(...line[0]!);
          for (const point of line.slice(1, isClosed(line) ? -1 : undefined)) pdf.lineTo(...point);
          if (isClosed(line)) pdf.closePath();
        }
      });
    case 'text':
      return write(pdf, shape);
  }
}

/** The library has only RGB and CMYK colours. A press may print RGB black in four inks, so greys are set directly. */
const greyOf = (colour: string) => (parseInt(colour.slice(1, 3), 16) / 255).toFixed(3);

/** A PDF allows no change of colour between a path's first point and its painting. */
function paint(pdf: PDFDocument, { fill, stroke, width = 1 }: Path | Circle, trace: () => void) {
  if (fill) pdf.addContent(`${greyOf(fill)} g`);
  if (stroke) pdf.addContent(`${greyOf(stroke)} G`).lineWidth(width);
  trace();
  if (fill && stroke) pdf.fillAndStroke();
  else if (fill) pdf.fill();
  else pdf.stroke();
}

function write(
  pdf: PDFDocument,
  { text, at: [x, y], size, isBold = false, anchor, fill = BLACK }: Text,
) {
  // Without features, the library remembers how it set each number.
  const features = /^\d+$/.test(text) ? undefined : FEATURES;
  const runs = runsOf(text).map((run) => {
    const font = fontFileOf(run.subset, isBold);
    return { ...run, font, width: pdf.font(font, size).widthOfString(run.text, { features }) };
  });
  const whole = runs.reduce((sum, { width }) => sum + width, 0);
  let left = x - whole * (anchor === 'end' ? 1 : anchor === 'middle' ? 0.5 : 0);
  pdf.addContent(`${greyOf(fill)} g`);
  for (const run of runs) {
    pdf
      .font(run.font, size)
      .text(run.text, left, y, { features, baseline: 'alphabetic', lineBreak: false });
    left += run.width;
  }
}
