/** Runs in the page: a Zip game with no known names, played by pointer or arrow keys. */
function play(puzzles, ending) {
  const board = document.querySelector('main');
  let [puzzle, path] = [];

  function deal() {
    puzzle = puzzles.shift();
    path = [puzzle.numbers[0]];
    paint();
  }

  function paint() {
    const { rows, cols, numbers } = puzzle;
    const centre = (cell) => [(cell % cols) * 64 + 32, Math.floor(cell / cols) * 64 + 32];
    const cells = Array.from({ length: rows * cols }, (_, cell) => numbers.indexOf(cell) + 1 || '');
    board.style.width = `${cols * 64}px`;
    board.innerHTML = `${cells.map((number) => `<div class="cell">${number && `<b>${number}</b>`}</div>`).join('')}
      <svg><polyline points="${path.map(centre).join(' ')}"/></svg>`;
  }

  const dialog = (html) => document.body.insertAdjacentHTML('beforeend', html);
  const ENDINGS = {
    'a layer covers it': () => (paint(), dialog('<div class="layer">Well done</div>')),
    'a layer covers it before its last move is painted': () => dialog('<div class="layer"></div>'),
    'a modal dialog covers it'() {
      paint();
      dialog('<dialog style="width: 500px; height: 500px; margin-top: 0">Well done</dialog>');
      document.querySelector('dialog').showModal();
    },
    'it is removed at once': () => board.remove(),
    'the next is dealt at once': deal,
  };

  function move(to) {
    const [head, { cols }] = [path.at(-1), puzzle];
    const isNeighbour =
      Math.abs(to - head) === cols ||
      (Math.abs(to - head) === 1 && Math.floor(to / cols) === Math.floor(head / cols));
    if (to === path.at(-2)) path.pop();
    else if (isNeighbour && !path.includes(to)) path.push(to);
    (path.length === puzzle.rows * cols ? ENDINGS[ending] : paint)();
  }

  addEventListener('pointermove', ({ buttons, clientX, clientY }) => {
    const { left, top } = board.getBoundingClientRect();
    const cell = Math.floor((clientY - top) / 64) * puzzle.cols + Math.floor((clientX - left) / 64);
    if (buttons && board.isConnected && cell !== path.at(-1)) move(cell);
  });
  addEventListener('keydown', ({ key }) => {
    const steps = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: puzzle.cols, ArrowUp: -puzzle.cols };
    if (steps[key]) move(path.at(-1) + steps[key]);
  });
  window.endNow = ENDINGS[ending];
  deal();
}

/** The page of a game that deals these boards, which have no walls. */
export const smallGame = (puzzles, ending = 'a layer covers it') => `<!doctype html>
  <style>
    main { position: relative; display: flex; flex-wrap: wrap; margin: 60px auto; user-select: none }
    .cell { display: grid; place-items: center; box-sizing: border-box; width: 64px; height: 64px; border: 1px solid #bbb }
    b { z-index: 1; width: 36px; border-radius: 50%; background: #111; color: #fff; font: bold 18px/36px sans-serif; text-align: center }
    svg { position: absolute; width: 100%; height: 100%; fill: none; stroke: #2a9d8f; stroke-width: 24 }
    .layer { position: fixed; inset: 0; z-index: 5; background: #000c; color: #fff }
  </style>
  <main></main>
  <script>(${play})(${JSON.stringify(puzzles)}, ${JSON.stringify(ending)})</script>`;
