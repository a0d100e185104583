import type { Layout } from '../../engine/doors/print';
import { encodeQr } from './qr';

/** The addresses of the font's files in the build, by their paths here. */
const FONTS = import.meta.glob<string>(
  '../../node_modules/@fontsource/inter/files/inter-{latin,latin-ext,vietnamese,greek,cyrillic}-{400,700}-normal.woff',
  { query: '?url', import: 'default', eager: true, exhaustive: true },
);

async function loadFont(file: string) {
  const [, address] = Object.entries(FONTS).find(([path]) => path.endsWith(`/${file}`))!;
  return new Uint8Array(await (await fetch(address)).arrayBuffer());
}

/** What the print page needs of either browser host. */
export const printing = {
  encodeQr,
  loadFont,
  async writePdf(layout: Layout, onProgress: (share: number) => void) {
    const { writePdf } = await import('./pdf');
    return new Blob([(await writePdf(layout, { loadFont, onProgress })) as BlobPart], {
      type: 'application/pdf',
    });
  },
};
