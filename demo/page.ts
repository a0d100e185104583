import { buildSync } from 'esbuild';
import { freshNames, type StandIn } from './stand-in';
import { pageStyles, wallStyles } from './styles';

let script: string | undefined;

/** A whole stand-in page, with new hashes each time, under a content policy like the real one's. */
export function standInPage(page: StandIn): string {
  script ??= buildSync({ entryPoints: ['demo/game.ts'], bundle: true, write: false })
    .outputFiles[0]!.text;
  const names = freshNames(page.markup);
  const nonce = crypto.randomUUID();
  const decoys = [1, 2, 3].map((number) => `<div class="${names.number}">${number}</div>`);
  return `<!doctype html>
    <html lang="en" dir="${page.rtl ? 'rtl' : 'ltr'}">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="script-src 'nonce-${nonce}'; require-trusted-types-for 'script'">
      <title>Practice board</title>
      <link rel="icon" href="data:,">
      <style>${pageStyles(page, names)}${page.lateStyles ? '' : wallStyles(names)}</style>
      <main>
        <h1>Practice board</h1>
        <div id="board"></div>
        <div class="controls"><button id="undo">Undo</button><strong id="outcome"></strong></div>
        <h2>How to play</h2>
        <div class="decoys">${decoys.join('')}</div>
        <p>Drag from 1 through the numbers in order, and fill every cell.</p>
      </main>
      <script nonce="${nonce}">const CONFIG = ${JSON.stringify({ page, names })};${script}</script>
    </html>`;
}
