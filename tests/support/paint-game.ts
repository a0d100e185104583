/**
 * Runs in a page: paints a web page that holds the boards of some other Zip game. Each board has
 * its `left`, `top` and `cell` width in pixels. `crop` is the part of the page that is kept.
 */
export function paintGame({ width, height, boards, look, crop = [0, 0, width, height] }) {
  const canvas = Object.assign(document.createElement('canvas'), {
    width: crop[2],
    height: crop[3],
  });
  const pen = canvas.getContext('2d');
  pen.translate(-crop[0], -crop[1]);
  // A page's boxes lie on whole pixels, and a canvas's need not.
  const snap = look.snapped ? Math.round : (length) => length;
  const box = (left, top, wide, tall, fill, radius = 0, outline = undefined, lineWidth = 1) => {
    const [x, y] = [snap(left), snap(top)];
    pen.beginPath();
    pen.roundRect(x, y, snap(left + wide) - x, snap(top + tall) - y, radius);
    if (fill) Object.assign(pen, { fillStyle: fill }).fill();
    if (outline) Object.assign(pen, { strokeStyle: outline, lineWidth }).stroke();
  };
  const square = ([x, y], side, ...rest) => box(x - side / 2, y - side / 2, side, side, ...rest);
  const write = (text, [x, y], size, fillStyle) => {
    Object.assign(pen, { fillStyle, font: `${size}px ${look.font}`, textAlign: 'center' });
    pen.fillText(text, x, y + pen.measureText('7').actualBoundingBoxAscent / 2);
  };
  const stroke = (points, strokeStyle, lineWidth, globalAlpha) => {
    pen.save();
    Object.assign(pen, { strokeStyle, lineWidth, globalAlpha });
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' }).beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.stroke();
    pen.restore();
  };

  const OVERLAY_LINES = [
    [Infinity, 0.085],
    [5, 0.17],
  ];

  function paintBoard({ puzzle: { rows, cols, numbers, walls }, left, top, cell, ...extras }) {
    const centreOf = (index) => [
      left + ((index % cols) + 0.5) * cell,
      top + (Math.floor(index / cols) + 0.5) * cell,
    ];
    const { gap, badge } = look;
    const rim = gap / 2 + look.frame;
    box(left - rim, top - rim, cols * cell + 2 * rim, rows * cell + 2 * rim, look.rule);
    for (let index = 0; index < rows * cols; index++) {
      const tint =
        (index === numbers[0] && look.startTint) || (numbers.includes(index) && look.clueTint);
      const fill = tint || look.paper;
      square(centreOf(index), cell - gap, fill, look.rounding * cell, look.tileOutline);
    }
    if (extras.line) stroke(extras.line.map(centreOf), look.accent, 0.35 * cell, 0.6);
    for (const [[ax, ay], [bx, by]] of walls.map((edge) => edge.map(centreOf))) {
      const thick = Math.min(look.wallWidth, 0.2 * cell);
      const shift = look.wallInside ? (thick + gap) / 2 : 0;
      const [wide, tall] =
        ay === by ? [thick, look.wallSpan * cell] : [look.wallSpan * cell, thick];
      const [x, y] = [(ax + bx) / 2 - (ay === by) * shift, (ay + by) / 2 - (ax === bx) * shift];
      box(x - wide / 2, y - tall / 2, wide, tall, look.wall, look.rounding && thick / 2);
    }
    for (const [length, width] of extras.overlay ? OVERLAY_LINES : []) {
      const points = extras.overlay.slice(0, length).map(centreOf);
      stroke(points, '#17122e', (width + 0.095) * cell, 0.4);
      stroke(points, '#fff', (width + 0.065) * cell, 1);
      stroke(points, '#5636e0', width * cell, 1);
    }
    numbers.forEach((index, place) => {
      // The overlay keeps clear of numbers, which a disc of paper stands in for.
      if (extras.overlay) square(centreOf(index), 0.7 * cell, look.paper, 0.35 * cell);
      const side = badge?.size * cell;
      if (badge) square(centreOf(index), side, badge.fill, badge.rounding * side, badge.outline, 2);
      write(extras.labels?.[place] ?? place + 1, centreOf(index), look.size * cell, look.digit);
    });
  }

  box(0, 0, width, height, look.page);
  const [{ left, top, cell, puzzle }] = boards;
  const [wide, bottom] = [puzzle.cols * cell, top + puzzle.rows * cell];
  write('Zip 214', [left + wide / 2, top - 62], 30, look.text);
  write('Time 01:23    Moves 0', [left + wide / 2, top - 26], 15, look.text);
  ['Undo', 'Hint', 'New'].forEach((label, place) => {
    box(left + (place * wide) / 3 + 6, bottom + 24, wide / 3 - 12, 38, look.accent, 8);
    write(label, [left + ((place + 0.5) * wide) / 3, bottom + 43], 15, '#fff');
  });
  boards.forEach(paintBoard);
  return canvas.toDataURL().split(',')[1];
}
