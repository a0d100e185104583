/** As much of pdfkit as we use. It has no types, and the published ones describe an older version. */
declare module 'pdfkit' {
  interface TextOptions {
    features?: Record<string, boolean>;
    baseline?: 'alphabetic';
    lineBreak?: boolean;
  }

  export class PDFDocument {
    constructor(options: {
      autoFirstPage: boolean;
      font?: Uint8Array;
      displayTitle: boolean;
      info: Record<string, string>;
    });
    outline: { addItem(title: string): void };
    addPage(options: { size: [number, number]; margin: number }): this;
    registerFont(name: string, bytes: Uint8Array): this;
    font(name: string, size: number): this;
    widthOfString(text: string, options: TextOptions): number;
    text(text: string, x: number, y: number, options: TextOptions): this;
    save(): this;
    restore(): this;
    transform(a: number, b: number, c: number, d: number, x: number, y: number): this;
    moveTo(x: number, y: number): this;
    lineTo(x: number, y: number): this;
    closePath(): this;
    circle(x: number, y: number, radius: number): this;
    lineWidth(width: number): this;
    lineCap(cap: 'butt' | 'round'): this;
    lineJoin(join: 'miter' | 'round'): this;
    addContent(operator: string): this;
    fill(): this;
    stroke(): this;
    fillAndStroke(): this;
    end(): void;
  }
}

declare module 'pdfkit/output' {
  export function toBytes(document: import('pdfkit').PDFDocument): Promise<Uint8Array>;
}
