import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { writeLicences } from '../scripts/licences.ts';

const root = import.meta.dirname;

export default defineConfig({
  root,
  // Every address is relative, so that one build runs under any path.
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: '../.output/web',
    emptyOutDir: true,
    // An older target would rewrite light-dark(), and the scheme that an element sets would be lost.
    target: ['chrome123', 'firefox128', 'safari17.5'],
    // The PDF library is this large, and is loaded only to save a PDF.
    chunkSizeWarningLimit: 700,
    rolldownOptions: { input: ['index.html', 'print.html'].map((page) => resolve(root, page)) },
  },
  plugins: [
    solid(),
    writeLicences(resolve(root, '..'), [
      'workbox-precaching',
      'workbox-routing',
      'image-dimensions',
    ]),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: '.',
      filename: 'service-worker.ts',
      injectRegister: false,
      injectManifest: { globPatterns: ['**/*.{html,js,css,png,woff,woff2}'], rollupFormat: 'iife' },
      manifest: {
        name: 'Throughline',
        short_name: 'Throughline',
        description:
          'Zip, Pearl and Numberlink: daily puzzles, lessons, and hints for any that you are stuck on.',
        display: 'standalone',
        background_color: '#ffffff',
        theme_color: '#ffffff',
        icons: [
          { src: 'icon/192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon/512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
        share_target: {
          action: 'share',
          method: 'POST',
          enctype: 'multipart/form-data',
          params: {
            text: 'text',
            url: 'url',
            files: [
              { name: 'file', accept: ['image/png', 'image/jpeg', 'image/webp', 'text/plain'] },
            ],
          },
        },
      },
    }),
  ],
});
