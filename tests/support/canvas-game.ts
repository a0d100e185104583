import { readFileSync } from 'node:fs';

const FONT = readFileSync('node_modules/@fontsource/inter/files/inter-latin-600-normal.woff2');

/**
 * Runs in a page: a Zip game on a canvas that fills its box. `show(changes)` repaints it, with no
 * event and no change of markup.
 */
function runGame(state) {
  const shown = document.querySelector('canvas, img');
  const canvas = state.surface === 'canvas' ? shown : document.createElement('canvas');
  function draw() {
    const { puzzle, line = [], look } = state;
    const side = Math.round(shown.getBoundingClientRect().width * devicePixelRatio);
    const cell = side / puzzle.cols;
    const pen = Object.assign(canvas, { width: side, height: side }).getContext('2d');
    const centreOf = (at) =>
      [at % puzzle.cols, Math.floor(at / puzzle.cols)].map((n) => (n + 0.5) * cell);
    const box = ([x, y], wide, tall, fillStyle) =>
      Object.assign(pen, { fillStyle }).fillRect(x - wide / 2, y - tall / 2, wide, tall);
    function drawLine() {
      Object.assign(pen, { strokeStyle: look.line, lineWidth: look.lineWidth * cell });
      Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).beginPath();
      for (const at of line) pen.lineTo(...centreOf(at));
      pen.stroke();
    }
    box([side / 2, side / 2], side, side, '#bbb');
    for (let at = 0; at < puzzle.rows * puzzle.cols; at++) {
      box(centreOf(at), cell - 2, cell - 2, (line.includes(at) && look.tint) || '#fff');
      if (!line.includes(at) || !look.ring) continue;
      const [x, y] = centreOf(at).map((n) => n - cell / 2 + 3);
      Object.assign(pen, { strokeStyle: look.ring, lineWidth: 4 }).strokeRect(
        x,
        y,
        cell - 6,
        cell - 6,
      );
    }
    if (look.line && !look.isLineOnTop) drawLine();
    for (const [[ax, ay], [bx, by]] of puzzle.walls.map((wall) => wall.map(centreOf))) {
      const [wide, tall] = ay === by ? [0.08, 1] : [1, 0.08];
      box([(ax + bx) / 2, (ay + by) / 2], wide * cell, tall * cell, '#111');
    }
    Object.assign(pen, {
      font: `${0.38 * cell}px game`,
      textAlign: 'center',
      textBaseline: 'middle',
    });
    puzzle.numbers.forEach((at, place) => {
      const disc = (line.includes(at) && look.reachedDisc) || look.disc;
      pen.beginPath();
      pen.arc(...centreOf(at), 0.32 * cell, 0, 7);
      if (disc) Object.assign(pen, { fillStyle: disc }).fill();
      Object.assign(pen, { fillStyle: disc ? '#fff' : '#111' }).fillText(
        place + 1,
        ...centreOf(at),
      );
    });
    if (look.isLineOnTop) drawLine();
    if (state.surface === 'img') shown.src = canvas.toDataURL();
    if (state.surface.startsWith('webgl')) copyToWebGl();
  }

  function copyToWebGl() {
    const gl = Object.assign(shown, { width: canvas.width, height: canvas.height }).getContext(
      'webgl2',
      { antialias: false },
    );
    const { TEXTURE_2D: flat, READ_FRAMEBUFFER: from, RGBA } = gl;
    const texture = gl.createTexture();
    gl.bindTexture(flat, texture);
    gl.texImage2D(flat, 0, RGBA, RGBA, gl.UNSIGNED_BYTE, canvas);
    gl.bindFramebuffer(from, gl.createFramebuffer());
    gl.framebufferTexture2D(from, gl.COLOR_ATTACHMENT0, flat, texture, 0);
    blit();
  }

  function blit() {
    const [gl, side] = [shown.getContext('webgl2'), canvas.width];
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.blitFramebuffer(0, 0, side, side, 0, side, side, 0, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  }

  const animate = () => [blit(), requestAnimationFrame(animate)];
  globalThis.show = (changes) => [Object.assign(state, changes), draw()].length;
  document.fonts.load('16px game').then(() => {
    draw();
    if (state.surface === 'webgl, animated') animate();
    if (state.surface !== 'img') new ResizeObserver(draw).observe(shown);
    document.title = 'Ready';
  });
}

/** How canvas games show the player's line. */
export const CANVAS_LOOKS = {
  'a broad line under discs': { disc: '#111', line: '#f60', lineWidth: 0.6 },
  'a line under bare digits': { line: '#9cf', lineWidth: 0.25 },
  'a clear line over the discs': { disc: '#111', line: '#06f8', lineWidth: 0.3, isLineOnTop: true },
  'a solid line over the discs': { disc: '#111', line: '#06f', lineWidth: 0.3, isLineOnTop: true },
  'tints, and discs that change colour': { disc: '#111', tint: '#bdf', reachedDisc: '#083' },
  rings: { disc: '#111', ring: '#27f' },
};

/** `surface` is `canvas`, `img`, `webgl` or `webgl, animated`. */
export function canvasGame(
  puzzle,
  { look = Object.values(CANVAS_LOOKS)[0], surface = 'canvas' } = {},
) {
  return `<!doctype html><style>
    @font-face { font-family: game; src: url(data:font/woff2;base64,${FONT.toString('base64')}) }
    body { height: 3000px } #game { display: block; width: 420px; aspect-ratio: 1; margin: 90px 200px }
    </style>${surface === 'img' ? '<img id="game" alt="">' : '<canvas id="game"></canvas>'}
    <script>(${runGame})(${JSON.stringify({ puzzle, look, surface })})</script>`;
}
