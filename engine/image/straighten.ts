/** Undoes perspective, rotation and stretching. */
import { Plane, UNSTRETCHED, type Pixels, type Point } from './plane';

/** Top left, top right, bottom right, bottom left. */
export type Corners = [Point, Point, Point, Point];

/** The projective map from the unit square to four corners (Heckbert, “Fundamentals of Texture Mapping”, 1989). */
export function projectionOnto([a, b, c, d]: Corners): (u: number, v: number) => Point {
  const skew = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const cross = (p: Point, q: Point) => p.x * q.y - p.y * q.x;
  const [toB, toD] = [b, d].map(({ x, y }) => ({ x: x - c.x, y: y - c.y })) as [Point, Point];
  const [g, h] = [cross(skew, toD) / cross(toB, toD), cross(toB, skew) / cross(toB, toD)];
  return (u, v) => {
    const depth = g * u + h * v + 1;
    return {
      x: (a.x + u * (b.x * (g + 1) - a.x) + v * (d.x * (h + 1) - a.x)) / depth,
      y: (a.y + u * (b.y * (g + 1) - a.y) + v * (d.y * (h + 1) - a.y)) / depth,
    };
  };
}

/** Whether the corners go clockwise round a shape with no dent, as those of any flat board do. */
export const isConvex = (corners: Corners) =>
  corners.every((from, index) => {
    const [via, to] = [corners[(index + 1) % 4]!, corners[(index + 2) % 4]!];
    return (via.x - from.x) * (to.y - via.y) > (via.y - from.y) * (to.x - via.x);
  });

/** A picture in which `corners` make an upright rectangle of this size, with `margin` pixels of what lies round it. */
export function straighten(
  pixels: Pixels,
  corners: Corners,
  inner: Omit<Pixels, 'data'>,
  margin = 0,
): Pixels {
  const plane = new Plane(pixels, UNSTRETCHED, 'light');
  const project = projectionOnto(corners);
  const [width, height] = [inner.width + 2 * margin, inner.height + 2 * margin];
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++)
      data.set(
        plane.colour(project((x + 0.5 - margin) / inner.width, (y + 0.5 - margin) / inner.height)),
        4 * (y * width + x),
      );
  return { width, height, data };
}
