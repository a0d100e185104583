import { readFileSync } from 'node:fs';
import { formatPuzzLink } from '../../engine';

const script = (file) =>
  `<script>${readFileSync(`node_modules/pzpr/dist/${file}.js`, 'utf8')}</script>`;

/** A page on which the real pzpr package draws a puzzle and lets it be played, as puzz.link does. */
export function pzprPage(
  puzzle,
  { width = 480, marks = { lines: [], crosses: [] }, graphic = 'svg' } = {},
) {
  const link = formatPuzzLink(puzzle);
  const height = Math.round((width * (puzzle.rows + 0.5)) / (puzzle.cols + 0.5));
  return `<!doctype html><html lang="en"><title>Player</title>
    <body style="margin: 0; background: #fff; text-align: center; font-family: sans-serif">
    <h1>Puzzle player</h1>
    <div id="divques" style="margin: auto; width: ${width}px; height: ${height}px"></div>
    <p><button>Check</button> <button>Undo</button></p>
    ${['pzpr', 'pzpr-variety/mashu', 'pzpr-variety/numlin'].map(script).join('')}
    <script>
      pzpr.on('load', () => {
        const player = new pzpr.Puzzle(divques, { type: 'player', graphic: '${graphic}' });
        const borderOf = ([a, b]) =>
          player.board.getb(
            (a % ${puzzle.cols}) + (b % ${puzzle.cols}) + 1,
            Math.floor(a / ${puzzle.cols}) + Math.floor(b / ${puzzle.cols}) + 1,
          );
        player.open(${JSON.stringify(link.slice(link.indexOf('?') + 1).replace(/#.*/, ''))}, () => {
          for (const edge of ${JSON.stringify(marks.lines)}) borderOf(edge).setLine();
          for (const edge of ${JSON.stringify(marks.crosses)}) borderOf(edge).setPeke();
          player.redraw(true);
          window.player = player;
        });
      });
    </script>`;
}

/** Where a cell's middle is in the window. */
export async function pzprCentres(page, { cols }) {
  await page.waitForFunction(() => window.player?.painter.cw > 0);
  const { left, top, cell } = await page.evaluate(() => {
    const { left, top } = document.querySelector('#divques > *').getBoundingClientRect();
    const { x0, y0, cw } = window.player.painter;
    return { left: left + x0, top: top + y0, cell: cw };
  });
  return (index) => ({
    x: left + ((index % cols) + 0.5) * cell,
    y: top + (Math.floor(index / cols) + 0.5) * cell,
  });
}
