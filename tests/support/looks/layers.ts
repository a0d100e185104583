import { CENTRED, DARK, DISC, disc, each, gridOf, pageOf, when } from './board';

const range = (count) => [...Array(count).keys()];
const plainCells = ({ cells }, inside = disc) =>
  each(cells, (cell) => `<div class="cell ${when(cell.step, 'on')}">${inside(cell)}</div>`);
const polyline = (points, paint) =>
  `<polyline points="${points.join(' ')}" fill="none" stroke-linejoin="round" stroke-linecap="round" ${paint}/>`;
const wallLines = ({ bars }, pitch, start = 0) =>
  each(
    bars,
    (bar) =>
      `<line ${each(['x1', 'y1', 'x2', 'y2'], (end) => ` ${end}="${start + bar[end] * pitch}"`)}/>`,
  );
const svgClues = ({ clues }, pitch, ink, paper) =>
  each(
    clues,
    ({ x, y, number }) =>
      `<g transform="translate(${(x + 0.5) * pitch} ${(y + 0.5) * pitch})">
        <circle r="${pitch * 0.3}" fill="${ink}"/><text fill="${paper}" font-size="${pitch * 0.35}"
        text-anchor="middle" dominant-baseline="central">${number}</text></g>`,
  );
const placedBars = ({ bars }, pitch, thickness) =>
  each(bars, ({ isUpright, x1, y1 }) => {
    const [width, height] = isUpright ? [thickness, pitch] : [pitch, thickness];
    const [left, top] = [x1, y1].map((at) => at * pitch - thickness / 2);
    return `<i style="position: absolute; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px"></i>`;
  });
const placedClues = ({ clues }, pitch) =>
  each(
    clues,
    ({ x, y, number }) =>
      `<b style="position: absolute; left: ${(x + 0.5) * pitch}px; top: ${(y + 0.5) * pitch}px;
        translate: -50% -50%">${number}</b>`,
  );

/** Boards whose walls, numbers or line lie in layers apart from the cells. */
export const LAYERS = {
  'SVG copies of one square and one wall, each painted in part by its use': {
    shows: 'links',
    write: (board) =>
      pageOf(
        '',
        `<svg width="${board.cols * 56}" height="${board.rows * 56}"><defs>
          <rect id="cell" width="56" height="56" stroke="#ccc"/><line id="wall" y2="56" stroke="#000"/></defs>
          ${each(board.cells, ({ x, y }) => `<use href="#cell" fill="#fff" x="${x * 56}" y="${y * 56}"/>`)}
          ${polyline(board.points(56), 'stroke="#e52" stroke-width="20"')}
          ${each(board.bars, ({ isUpright, x1, y1 }) => `<use href="#wall" stroke-width="6" transform="translate(${x1 * 56} ${y1 * 56}) rotate(${isUpright ? 0 : -90})"/>`)}
          ${svgClues(board, 56, '#000', '#fff')}</svg>`,
      ),
  },
  'placed cells with pieces of a broad line among them': {
    shows: 'links',
    write: (board) => {
      const placed = (tag, x, y) =>
        `<${tag} style="left: ${x * 56 + 28}px; top: ${y * 56 + 28}px"></${tag}>`;
      const pieces = each(board.line.slice(1), (to, step) => {
        const from = board.line[step];
        return placed(from.y === to.y ? 'u' : 's', (from.x + to.x) / 2, (from.y + to.y) / 2);
      });
      return pageOf(
        `main { position: relative; height: ${board.rows * 56}px }
        div, u, s { position: absolute; translate: -50% -50%; width: 56px; height: 56px }
        div { border: 1px solid #ddd } u, s { background: #fdba74 } u { height: 44px } s { width: 44px }
        i { background: #0f172a } b { ${DISC} background: #0f172a; color: #fff }`,
        `<main>${each(board.cells, ({ x, y }) => placed('div', x, y))}${pieces}${placedBars(board, 56, 6)}${placedClues(board, 56)}</main>`,
      );
    },
  },
  'placed cells in no order, under layers of walls, discs and turned strokes': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `main { position: relative; height: ${board.rows * 56}px } section { position: absolute }
        .cell { position: absolute; width: 54px; height: 54px; background: #f1f5f9 }
        i { background: #0f172a } b { ${DISC} background: #0f172a; color: #fff }
        u { position: absolute; width: 56px; height: 14px; background: #f97316; transform-origin: 0 50% }`,
        `<main><section>${each(
          board.cells.toSorted((a, b) => ((a.index * 7) % 11) - ((b.index * 7) % 11)),
          ({ x, y }) =>
            `<div class="cell" style="transform: translate(${x * 56}px, ${y * 56}px)"></div>`,
        )}</section><section>${each(board.line.slice(1), (to, step) => {
          const { x, y } = board.line[step];
          return `<u style="left: ${x * 56 + 27}px; top: ${y * 56 + 20}px; rotate: ${Math.atan2(to.y - y, to.x - x)}rad"></u>`;
        })}</section><section>${placedBars(board, 56, 6)}${placedClues(board, 56)}</section></main>`,
      ),
  },
  'tracks of their own for the walls': {
    shows: 'links',
    write: ({ rows, cols, cells }) =>
      pageOf(
        `main { display: grid; grid-template: repeat(${rows}, 46px 6px) / repeat(${cols}, 46px 6px) }
        main div { ${CENTRED} background: #f4f4f5 } i { background: #fff } .wall { background: #18181b }
        main .on { background: #86efac }`,
        `<main>${each(cells, ({ x, y, number, step, walls, links }) => {
          const at = (down, across) =>
            `style="grid-area: ${2 * y + 1 + down} / ${2 * x + 1 + across}"`;
          const look = (side) => (walls.includes(side) ? 'wall' : when(links.includes(side), 'on'));
          return `<div class="${when(step, 'on')}" ${at(0, 0)}>${number}</div>
            <i class="${look('right')}" ${at(0, 1)}></i><i class="${look('bottom')}" ${at(1, 0)}></i>`;
        })}</main>`,
      ),
  },
  'rounded outlines between an SVG of the line and an SVG of walls': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `article { position: relative; width: max-content } main { ${gridOf(board, 51)} gap: 9px; z-index: 2 }
        svg { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none }
        .cell { ${CENTRED} border: 2px solid #dbe3ec; border-radius: 15px }
        .on { background: #0a66c21a; border-color: #0a66c252 } b { ${DISC} background: #12263f; color: #fff }
        line { stroke: #12263f; stroke-width: 6; stroke-linecap: round }`,
        `<article><svg>${polyline(board.points(60, 25.5), 'stroke="#0a66c2" stroke-width="22"')}</svg>
          <main>${plainCells(board)}</main><svg>${wallLines(board, 60, -4.5)}</svg></article>`,
      ),
  },
  'a gradient ribbon that ignores the board’s padding': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 58)} padding: 12px; background: #fff5e6; border: 2px solid #e5e5e5 }
        .cell { ${CENTRED} position: relative; background: #fff; border: 1px solid #e8e8e8 }
        b { ${DISC} background: #000; color: #fff } svg { position: absolute; width: 100%; height: 100% }
        i { position: absolute; inset: -1px; border: 0 solid #000 }`,
        `<main>${plainCells(board, (cell) => disc(cell) + each(cell.walls, (side) => `<i style="border-${side}-width: 4px"></i>`))}
          <svg viewBox="0 0 ${board.cols} ${board.rows}" preserveAspectRatio="none">
          <linearGradient id="g" gradientUnits="userSpaceOnUse" x2="9"><stop stop-color="#fb7185"/><stop offset="1" stop-color="#be123c"/></linearGradient>
          ${polyline(board.points(1), 'stroke="url(#g)" stroke-width="0.65"')}</svg></main>`,
      ),
  },
  'SVG squares, in units of one cell': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `${DARK} rect { fill: #1e293b; stroke: #475569; stroke-width: 0.02 }
        line { stroke: #f8fafc; stroke-width: 0.12; stroke-linecap: square }`,
        `<svg width="400" viewBox="-0.1 -0.1 ${board.cols + 0.2} ${board.rows + 0.2}">
          ${each(board.cells, ({ x, y }) => `<g><rect x="${x}" y="${y}" width="1" height="1"/></g>`)}
          ${polyline(board.points(1), 'stroke="#a3e635" stroke-width="0.4"')}
          ${wallLines(board, 1)}${svgClues(board, 1, '#f8fafc', '#000')}</svg>`,
      ),
  },
  'SVG groups that each hold a square, its walls and its number': {
    shows: 'cells',
    write: ({ rows, cols, cells }) =>
      pageOf(
        '',
        `<svg width="${cols * 52}" height="${rows * 52}">${each(
          cells,
          ({ x, y, number, step, ownWalls }) =>
            `<g transform="translate(${x * 52},${y * 52})">
              <rect width="48" height="48" rx="6" fill="${step ? '#fcd34d' : '#f3f4f6'}"/>
              ${when(ownWalls.includes('right'), '<rect x="47" width="6" height="48" fill="#7f1d1d"/>')}
              ${when(ownWalls.includes('bottom'), '<rect y="47" width="48" height="6" fill="#7f1d1d"/>')}
              <text x="24" y="30" text-anchor="middle"><tspan>${number}</tspan></text></g>`,
        )}</svg>`,
      ),
  },
  'SVG rules with no element for a cell, and one path for all the walls': {
    shows: 'links',
    write: ({ rows, cols, ...board }) =>
      pageOf(
        '',
        `<svg width="380" viewBox="0 0 ${cols * 100} ${rows * 100}">
          <rect width="100%" height="100%" rx="20" fill="#fafafa" stroke="#555" stroke-width="6"/>
          <g stroke="#bbb" stroke-width="2">
          ${each(range(cols - 1), (x) => `<line x1="${x + 1}00" x2="${x + 1}00" y2="${rows}00"/>`)}
          ${each(range(rows - 1), (y) => `<line y1="${y + 1}00" y2="${y + 1}00" x2="${cols}00"/>`)}</g>
          <path fill="none" stroke="#e11d48" stroke-width="45" d="${each(board.points(100), (at, step) => (step ? 'L' : 'M') + at)}"/>
          <path stroke="#000" stroke-width="14" d="${each(board.bars, ({ isUpright, x1, y1 }) => `M${x1 * 100} ${y1 * 100}${isUpright ? 'v' : 'h'}100`)}"/>
          ${svgClues(board, 100, '#000', '#fff')}</svg>`,
      ),
  },
  'an SVG pattern for the grid': {
    shows: 'links',
    write: (board) =>
      pageOf(
        'line { stroke: #111; stroke-width: 7 }',
        `<svg width="${board.cols * 50}" height="${board.rows * 50}">
          <pattern id="p" width="50" height="50" patternUnits="userSpaceOnUse"><path d="M50 0H0V50" fill="none" stroke="#aaa"/></pattern>
          <rect width="100%" height="100%" fill="url(#p)"/>
          ${polyline(board.points(50), 'stroke="teal" stroke-width="8"')}
          ${wallLines(board, 50)}${svgClues(board, 50, '#111', '#fff')}</svg>`,
      ),
  },
  'a repeating background for the grid': {
    shows: 'nothing',
    write: (board) =>
      pageOf(
        `main { position: relative; width: ${board.cols * 55}px; height: ${board.rows * 55}px;
          background: linear-gradient(#ccc 1px, #0000 1px), linear-gradient(90deg, #ccc 1px, #0000 1px);
          background-size: 55px 55px } i { background: #333 } b { ${DISC} background: #333; color: #fff }`,
        `<main>${placedBars(board, 55, 6)}${placedClues(board, 55)}</main>`,
      ),
  },
  'a canvas of walls and line over the cells': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `main { ${gridOf(board, 50)} } .cell { ${CENTRED} border: 1px solid #ddd }
        b { ${DISC} background: #111; color: #fff } canvas { position: absolute; width: 100%; height: 100% }`,
        `<main>${plainCells(board)}<canvas width="${board.cols}00" height="${board.rows}00"></canvas></main>
        <script>{
          const pen = document.querySelector('canvas').getContext('2d');
          Object.assign(pen, { strokeStyle: '#8b5cf6', lineWidth: 40, lineJoin: 'round' });
          pen.stroke(new Path2D('M${board.points(100).join(' ')}'));
          Object.assign(pen, { strokeStyle: '#111', lineWidth: 12 });
          pen.stroke(new Path2D('${each(board.bars, ({ x1, y1, x2, y2 }) => `M${[x1, y1, x2, y2].map((at) => at * 100)}`)}'));
        }</script>`,
      ),
  },
  'clear cells for the pointer over an SVG that paints everything': {
    shows: 'links',
    write: (board) =>
      pageOf(
        `article { position: fixed; left: 300px; top: 40px } main { ${gridOf(board, 50)} }
        svg { position: absolute; width: 100%; height: 100%; background: #111827 }
        line { stroke: #fde047; stroke-width: 5 }`,
        `<article><svg><path stroke="#374151" d="${each(board.cells, ({ x, y }) => `M${x * 50} ${y * 50}h50m-50 0v50`)}"/>
          ${polyline(board.points(50), 'stroke="#10b981" stroke-width="4"')}${wallLines(board, 50)}
          ${svgClues(board, 50, '#2563eb', '#fff')}</svg><main>${plainCells(board, () => '')}</main></article>`,
      ),
  },
};
