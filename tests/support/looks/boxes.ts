import { CENTRED, DARK, DISC, disc, each, gridOf, pageOf, when } from './board';

const cellsIn = (board, inside = disc, tag = 'div') =>
  each(
    board.cells,
    (cell) =>
      `<${tag} class="cell ${cell.walls.join(' ')} ${when(cell.step, 'on')} ${when(cell.isHead, 'head')}
        ${when(cell.number, 'clue')}">${inside(cell)}</${tag}>`,
  );
const bare = ({ number }) => number;
const pieces = (sides, tag) => each(sides, (side) => `<${tag} class="to-${side}"></${tag}>`);
const bordered = (border) =>
  each(['left', 'top', 'right', 'bottom'], (side) => `.cell.${side} { border-${side}: ${border} }`);

/** Boards whose cells paint their own walls. `shows` is how much of the line can be seen. */
export const BOXES = {
  'a grid with thick borders and bare digits': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 52)} } .cell { ${CENTRED} border: 1px solid #ccc }
        .clue { background: #def; font-weight: bold } .on { background: #4caf50 }
        ${bordered('4px solid #000')}`,
        `<main>${cellsIn(board, bare)}</main>`,
      ),
  },
  'walls that differ from the rules only in colour': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `${DARK} main { ${gridOf(board, 48)} } .on { background: #155e75 }
        .cell { ${CENTRED} border: 2px solid #334155 } ${bordered('2px solid #f43f5e')}`,
        `<main>${cellsIn(board, bare)}</main>`,
      ),
  },
  'a table with collapsed borders': {
    shows: 'cells',
    write: ({ byRow }) =>
      pageOf(
        `table { border-collapse: collapse; border: 3px solid #222 } .on { background: gold }
        td { width: 46px; height: 46px; border: 1px solid #999; text-align: center }`,
        `<table>${each(
          byRow,
          (row) =>
            `<tr>${each(
              row,
              ({ step, ownWalls, number }) =>
                `<td class="${when(step, 'on')}"
                  style="${each(ownWalls, (side) => `border-${side}: 5px solid #222;`)}">${number}`,
            )}`,
        )}</table>`,
      ),
  },
  'flex rows of rounded buttons, with bars in the gaps': {
    shows: 'links',
    write: ({ byRow }) =>
      pageOf(
        `${DARK} .row { display: flex; gap: 8px; margin-bottom: 8px }
        .row button { ${CENTRED} position: relative; width: 50px; height: 50px; padding: 0;
          border: 0; border-radius: 12px; background: oklch(0.28 0.04 260) }
        b { ${DISC} background: #fff; color: #000 } i, u { position: absolute; z-index: 1 }
        i { background: #f59e0b; border-radius: 3px } u { inset: 17px; background: #22d3ee }
        i.to-right { inset: 2px -7px 2px auto; width: 6px } u.to-right { right: -4px }
        i.to-bottom { inset: auto 2px -7px; height: 6px } u.to-bottom { bottom: -4px }
        u.to-left { left: -4px } u.to-top { top: -4px }`,
        each(
          byRow,
          (row) =>
            `<div class="row">${each(
              row,
              (cell) =>
                `<button>${pieces(cell.links, 'u')}${disc(cell)}${pieces(cell.ownWalls, 'i')}</button>`,
            )}</div>`,
        ),
      ),
  },
  'pseudo-elements moved by transforms, on a scaled board': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 80)} gap: 2px; background: #bbb; transform: scale(0.6);
          transform-origin: 0 0 } .cell { ${CENTRED} position: relative; background: #fff }
        .on { background: #fecdd3 } b { ${DISC} scale: 1.6; background: #111; color: #fff }
        .right::after, .bottom::before { content: ''; position: absolute; background: #111; z-index: 2 }
        .right::after { top: 0; left: 100%; width: 9px; height: 100%; transform: translateX(-50%) }
        .bottom::before { left: 0; top: 100%; height: 9px; width: 100%; translate: 0 -50% }`,
        `<main>${cellsIn(board)}</main>`,
      ),
  },
  'inset shadows, with a ring round the head of the line, under zoom': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 40)} zoom: 1.35 } .on { background: #c7d2fe }
        .cell { ${CENTRED} border: 1px solid #e5e7eb; box-shadow: var(--r, 0 0 #0000),
          var(--b, 0 0 #0000), var(--ring, 0 0 #0000), 0 1px 3px #0002 }
        .right { --r: inset -4px 0 0 #7c2d12 } .bottom { --b: inset 0 -4px 0 #7c2d12 }
        .head { --ring: 0 0 0 3px #4338ca; z-index: 1 }`,
        `<main>${cellsIn(board, bare)}</main>`,
      ),
  },
  'gradients for walls, and numbers from an attribute': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `ol { ${gridOf(board, 54)} list-style: none } .on { background-color: #bbf7d0 }
        li { ${CENTRED} outline: 1px solid #ddd; background-image: var(--r, none), var(--b, none) }
        .right { --r: linear-gradient(to left, #000 5px, transparent 5px) }
        .bottom { --b: linear-gradient(transparent 90%, #000 90%) }
        span::after { content: attr(data-n); font-size: 22px }`,
        `<ol>${cellsIn(board, ({ number }) => `<span data-n="${number}"></span>`, 'li')}</ol>`,
      ),
  },
  'step counters in the corners, and a line of gradient tiles': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 56)} } b { ${DISC} background: #3b82f6; color: #fff }
        .cell { ${CENTRED} position: relative; border: 1px solid #d1d5db }
        .on { background: linear-gradient(135deg, #6366f1, #a855f7) } .on b { background: #ffffff4d }
        small { position: absolute; right: 4px; bottom: 2px; font-size: 9px; color: #fff9 }
        ${bordered('3px solid #1f2937')}`,
        `<main>${cellsIn(board, (cell) => disc(cell) + when(cell.step, `<small>${cell.step}</small>`))}</main>`,
      ),
  },
  'step counters as large as the numbers, which are on discs': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 50)} gap: 3px } b { ${DISC} background: #222; color: #fff }
        .cell { ${CENTRED} background: #eee } .on { background: #fdba74 } ${bordered('3px solid #b91c1c')}`,
        `<main>${cellsIn(board, (cell) => disc(cell) || cell.step || '')}</main>`,
      ),
  },
  'every cell’s index in small print, and labels for screen readers': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 60)} gap: 2px; background: #333; padding: 2px }
        .cell { ${CENTRED} position: relative; background: #fff; font-size: 24px }
        .on { background: #4caf50 } ${bordered('4px solid #333')}
        small { position: absolute; top: 2px; left: 2px; font-size: 10px; color: #999 }
        q { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0, 0, 0, 0) }`,
        `<main>${cellsIn(board, ({ index, y, number }) => `<small>${index}</small><q>Row ${y}</q>${number}`)}</main>`,
      ),
  },
  'a checkerboard of floats, right to left, with Arabic digits': {
    shows: 'nothing',
    write: ({ cols, byRow }) =>
      pageOf(
        `main { width: ${cols * 50}px; display: flow-root; direction: rtl }
        main div { ${CENTRED} float: right; width: 50px; height: 50px; background: #f5e6c8 }
        main .odd { background: #e0c9a0 }`,
        `<main>${each(
          byRow.flatMap((row) => row.toReversed()),
          ({ x, y, number, walls }) =>
            `<div class="${when((x + y) % 2, 'odd')}"
              style="${each(walls, (side) => `border-${side}: 3px solid #422;`)}"
              >${number && number.toLocaleString('ar-EG')}</div>`,
        )}</main>`,
      ),
  },
  'glass tiles on a gradient, with glowing walls': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `body { background: linear-gradient(135deg, #1e1b4b, #312e81); color: #fff }
        main { ${gridOf(board, 50)} gap: 4px; padding: 12px; background: #ffffff0d }
        .cell { ${CENTRED} position: relative; border-radius: 8px; background: #ffffff14;
          border: 1px solid #ffffff26 } .on { background: #06b6d4aa; border-color: #67e8f9 }
        .head { transform: scale(1.08) } b { ${DISC} border: 2px solid #fff }
        i { position: absolute; background: #fff; box-shadow: 0 0 8px #fff }
        .to-right { inset: 0 -5px 0 auto; width: 4px } .to-bottom { inset: auto 0 -5px; height: 4px }`,
        `<main>${cellsIn(board, (cell) => disc(cell) + pieces(cell.ownWalls, 'i'))}</main>`,
      ),
  },
  'round cells of text boxes, with walls cut out by clip paths': {
    shows: 'nothing',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 50)} } .cell { position: relative; padding: 5px }
        input { width: 40px; height: 40px; border: 1px solid #888; border-radius: 50%; text-align: center }
        i { position: absolute; inset: -2px; background: #000 }
        .to-right { clip-path: inset(0 0 0 calc(100% - 4px)) } .to-bottom { clip-path: inset(92% 0 0) }`,
        `<main>${cellsIn(board, ({ number, ownWalls }) => `<input readonly value="${number}">${pieces(ownWalls, 'i')}`)}</main>`,
      ),
  },
  'a shadow root, with one more in each cell': {
    shows: 'cells',
    write: ({ cells, ...size }) =>
      pageOf(
        '',
        `<zip-board><template shadowrootmode="open"><style>:host { ${gridOf(size, 50)} }</style>${each(
          cells,
          ({ number, step, walls }) =>
            `<zip-cell><template shadowrootmode="open"><style>div { ${CENTRED} height: 100%;
              box-sizing: border-box; border: 1px solid #ccc; ${when(step, 'background: #93c5fd;')}
              ${each(walls, (side) => `border-${side}: 3px solid #000;`)} }</style>
              <div><slot></slot></div></template>${number}</zip-cell>`,
        )}</template></zip-board>`,
      ),
  },
  'raised tiles, with the open moves lit up': {
    shows: 'cells',
    write(board) {
      const head = board.line.at(-1);
      const isOpen = ({ x, y, step }) =>
        head && !step && Math.abs(x - head.x) + Math.abs(y - head.y) === 1;
      return pageOf(
        `main { ${gridOf(board, 50)} gap: 6px } i { position: absolute; z-index: 1; background: #111 }
        .cell { ${CENTRED} position: relative; border-radius: 8px; background: #f1f5f9; box-shadow: 0 4px #94a3b8 }
        .cell:has(u) { background: #cffafe } .on { background: #38bdf8; box-shadow: 0 4px #0369a1 }
        .to-right { inset: 0 -6px 0 auto; width: 6px } .to-bottom { inset: auto 0 -6px; height: 6px }`,
        `<main>${cellsIn(board, (cell) => cell.number + when(isOpen(cell), '<u></u>') + pieces(cell.ownWalls, 'i'))}</main>`,
      );
    },
  },
  'a card that floats over other text, with step counters in grey': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 50)} position: absolute; top: 90px; left: 200px; background: #fff }
        .cell { ${CENTRED} border: 1px solid #ddd; color: #888 } .on { background: #fed7aa }
        .clue { color: #000; box-shadow: inset 0 0 0 3px #111 } ${bordered('4px solid #e11')}`,
        `<p>${'<span>Chapter</span> <span>1</span> '.repeat(200)}</p>
        <main>${cellsIn(board, ({ number, step }) => number || step || '')}</main>`,
      ),
  },
  'a dark line of filled cells, on a page with a small example': {
    shows: 'cells',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 54)} } aside { ${gridOf({ cols: 3 }, 24)} float: right }
        .cell, aside p { ${CENTRED} margin: 0; border: 1px solid #ddd }
        .on { background: #1e293b; color: #fff } ${bordered('4px solid #ef4444')}`,
        `<aside>${each([...'1   2   3'], (text) => `<p>${text}</p>`)}</aside><main>${cellsIn(board, bare)}</main>`,
      ),
  },
};
