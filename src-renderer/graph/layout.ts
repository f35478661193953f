/** Places labelled boxes so that linked ones are near each other and none covers another. */
import {
  forceLink,
  forceManyBody,
  forceSimulation,
  forceX,
  forceY,
  type SimulationNodeDatum,
} from 'd3-force';

export interface Size {
  width: number;
  height: number;
}

/** `x` and `y` are its centre. */
export interface Box extends Size {
  x: number;
  y: number;
}

/** Room between boxes, for their links to be seen. */
const GAP = { x: 16, y: 16 };
const SPIRAL_STEP = 0.35;

/** Boxes come best first: where two want one place, the earlier keeps it. The result is centred on the origin. */
export function layOut(sizes: Size[], links: { source: number; target: number }[], frame: Size): Box[] {
  const nodes: SimulationNodeDatum[] = sizes.map(() => ({}));
  forceSimulation(nodes)
    .force('link', forceLink(links.map(({ source, target }) => ({ source, target }))).distance(70))
    .force('charge', forceManyBody().strength(-260))
    .force('x', forceX().strength(0.12))
    .force('y', forceY().strength(0.12))
    .stop()
    .tick(300);

  const xs = spread(nodes.map(({ x = 0 }) => x));
  const ys = spread(nodes.map(({ y = 0 }) => y));
  const placed: Box[] = [];
  sizes.forEach((size, index) => {
    const x = xs[index] * Math.max(0, frame.width - size.width);
    const y = ys[index] * Math.max(0, frame.height - size.height);
    placed.push(nearestFreePlace({ ...size, x, y }, placed, frame));
  });
  return placed;
}

/** Maps values to between -0.5 and 0.5, half by size and half by order, which opens out the dense middle. */
function spread(values: number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  const range = sorted[sorted.length - 1] - sorted[0];
  if (!range) return values.map(() => 0);
  const share = (value: number): number =>
    (value - sorted[0]) / range + sorted.indexOf(value) / (values.length - 1);
  // A few phrases stay together in the middle.
  const extent = Math.min(1, 0.25 + values.length / 16);
  return values.map((value) => (share(value) / 2 - 0.5) * extent);
}

/** Walks a spiral outwards. It leaves the frame only when there is no room inside. */
function nearestFreePlace(wanted: Box, placed: Box[], frame: Size): Box {
  const reach = Math.hypot(frame.width, frame.height);
  let outside: Box | undefined;
  for (let angle = 0; ; angle += SPIRAL_STEP) {
    const radius = 1.5 * angle;
    if (outside && radius > reach) return outside;
    const box = { ...wanted, x: wanted.x + radius * Math.cos(angle), y: wanted.y + radius * Math.sin(angle) };
    if (placed.some((other) => crowds(box, other))) continue;
    if (
      2 * Math.abs(box.x) + box.width <= frame.width + 1 &&
      2 * Math.abs(box.y) + box.height <= frame.height + 1
    )
      return box;
    outside ??= box;
  }
}

function crowds(a: Box, b: Box): boolean {
  return (
    Math.abs(a.x - b.x) < (a.width + b.width) / 2 + GAP.x &&
    Math.abs(a.y - b.y) < (a.height + b.height) / 2 + GAP.y
  );
}

/** The smallest box around them all. */
export function bounds(boxes: Box[]): Box {
  const extent = (centre: 'x' | 'y', size: 'width' | 'height'): number[] => {
    const low = Math.min(...boxes.map((box) => box[centre] - box[size] / 2));
    const high = Math.max(...boxes.map((box) => box[centre] + box[size] / 2));
    return [(low + high) / 2, high - low];
  };
  const [[x, width], [y, height]] = [extent('x', 'width'), extent('y', 'height')];
  return { x, y, width, height };
}
