import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

/** Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB. */
const EYES = {
  usual: '1 0 0 0 1 0 0 0 1',
  protan: '.152286 1.052583 -.204868 .114503 .786281 .099216 -.003882 -.048116 1.051998',
  deutan: '.367322 .860646 -.227968 .280085 .672501 .047413 -.01182 .04294 .968881',
  tritan: '1.255528 -.076749 -.178779 -.078411 .930809 .147602 .004733 .691367 .3039',
};
const TO_XYZ = '.4339 .3762 .1899 .2126 .7152 .0722 .0177 .1095 .8728';

const times = (matrix, vector) =>
  [0, 3, 6].map((row) =>
    Math.max(
      0,
      Math.min(
        1,
        vector.reduce((sum, value, col) => sum + value * matrix.split(' ')[row + col], 0),
      ),
    ),
  );

function labOf(hex, eye) {
  const linear = hex
    .match(/../g)
    .map((pair) => ((parseInt(pair, 16) / 255 + 0.055) / 1.055) ** 2.4);
  const [x, y, z] = times(TO_XYZ, times(eye, linear)).map(Math.cbrt);
  return [116 * y, 500 * (x - y), 200 * (y - z)];
}

const hues = [
  ...readFileSync('components/kinds/numberlink/view.css', 'utf8').matchAll(
    /--hue: light-dark\(#(\w+), #(\w+)/g,
  ),
];

test.each(Object.keys(EYES))(
  'Numberlink’s hues are at least 18 apart in CIELAB to a %s eye, light and dark',
  (eye) => {
    expect(hues).toHaveLength(7);
    for (const scheme of [1, 2]) {
      const colours = hues.map((hue) => labOf(hue[scheme], EYES[eye]));
      const gaps = colours.flatMap((a, index) =>
        colours.slice(0, index).map((b) => Math.hypot(...a.map((value, axis) => value - b[axis]))),
      );
      expect(Math.min(...gaps)).toBeGreaterThan(18);
    }
  },
);
