/**
 * Runs in a page: paints a screenshot of a Zip game, in our own style, on a canvas that it adds
 * to the document. `board` is the grid's left, top and cell width.
 */
export function paintBoard({ puzzle, width, height, board: [left, top, cell], ...look }) {
  const {
    font = 'sans-serif',
    dark,
    line = [],
    colour = '#e8590c',
    finished,
    pointer,
    ring,
    blur,
  } = look;
  const { disc = 0.34, wall = 0.2, cover, tint } = look;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  document.body.append(canvas);
  const pen = canvas.getContext('2d');
  const [paper, ink, rule] = dark
    ? ['#1d2026', '#ececec', '#8a8a8a']
    : ['#ffffff', '#101010', '#b4b0aa'];
  const centreOf = (index) => [
    left + ((index % puzzle.cols) + 0.5) * cell,
    top + (Math.floor(index / puzzle.cols) + 0.5) * cell,
  ];
  const stroke = (points, strokeStyle, lineWidth, lineCap = 'butt') => {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap, lineJoin: 'round' }).beginPath();
    for (const point of points) pen.lineTo(...point);
    pen.stroke();
  };
  const dot = ([x, y], radius, fillStyle) => {
    Object.assign(pen, { fillStyle }).beginPath();
    pen.arc(x, y, radius, 0, 7);
    pen.fill();
  };
  const write = (text, [x, y], size, fillStyle) => {
    Object.assign(pen, { fillStyle, font: `${size}px ${font}`, textAlign: 'center' });
    pen.fillText(text, x, y + pen.measureText('7').actualBoundingBoxAscent / 2);
  };
  const numbered = (number, at, radius) => {
    dot(at, radius, ink);
    write(number, at, 1.1 * radius, paper);
  };
  const [right, bottom] = [left + puzzle.cols * cell, top + puzzle.rows * cell];

  Object.assign(pen, { fillStyle: paper }).fillRect(0, 0, width, height);
  write('Zip No. 618   0:09', [(left + right) / 2, top - 0.8 * cell], 0.35 * cell, ink);
  write('How to play', [(left + right) / 2, bottom + 0.7 * cell], 0.3 * cell, ink);
  const decoys = [0, 1, 2].map((step) => [left + (1 + 0.7 * step) * cell, bottom + 1.5 * cell]);
  stroke(decoys, colour, 0.3 * cell);
  decoys.forEach((at, index) => numbered(index + 1, at, 0.24 * cell));

  Object.assign(pen, { fillStyle: colour, globalAlpha: 0.22 });
  for (const [x, y] of [...new Set([puzzle.numbers[0], ...line])].map(centreOf))
    pen.fillRect(x - cell / 2, y - cell / 2, cell, cell);
  pen.globalAlpha = 1;
  if (!finished) {
    const thin = Math.max(1, cell / 50);
    for (let row = 1; row < puzzle.rows; row++)
      stroke(
        [left, right].map((x) => [x, top + row * cell]),
        rule,
        thin,
      );
    for (let col = 1; col < puzzle.cols; col++)
      stroke(
        [top, bottom].map((y) => [left + col * cell, y]),
        rule,
        thin,
      );
    pen.beginPath();
    pen.roundRect(left, top, right - left, bottom - top, cell / 4);
    pen.stroke();
    for (const [[ax, ay], [bx, by]] of puzzle.walls.map((edge) => edge.map(centreOf))) {
      const ends = [-0.5, 0.5].map((way) => [
        (ax + bx) / 2 + way * (by - ay),
        (ay + by) / 2 + way * (bx - ax),
      ]);
      stroke(ends, ink, wall * cell, 'square');
    }
  }
  stroke(line.map(centreOf), colour, 0.55 * cell, 'round');
  if (ring) dot(centreOf(puzzle.numbers[0]), (disc + 0.07) * cell, colour);
  puzzle.numbers.forEach((index, place) => numbered(place + 1, centreOf(index), disc * cell));

  if (pointer !== undefined) {
    const [x, y] = centreOf(pointer).map((at) => at + 0.1 * cell);
    const arrow = [
      [0, 0],
      [0, 17],
      [4, 13],
      [7, 19],
      [10, 18],
      [7, 12],
      [12, 12],
      [0, 0],
    ];
    stroke(
      arrow.map(([across, down]) => [x + across, y + down]),
      '#000000',
      2,
    );
    Object.assign(pen, { fillStyle: '#ffffff' }).fill();
  }
  if (cover) {
    const [[ax, ay], [bx, by]] = cover.between.map(centreOf);
    dot([(ax + bx) / 2, (ay + by) / 2], cover.radius * cell, cover.colour);
  }
  if (tint) {
    Object.assign(pen, { globalCompositeOperation: tint.blend, fillStyle: tint.colour });
    pen.fillRect(0, 0, width, height);
    pen.globalCompositeOperation = 'source-over';
  }
  if (blur) Object.assign(pen, { filter: `blur(${blur}px)` }).drawImage(canvas, 0, 0);
  return canvas.toDataURL().split(',')[1];
}
