// Gathers the map's marks into clusters where they would crowd. It knows nothing of the page.

/** @typedef {{x: number, y: number}} Point */

/**
 * Each mark joins the first cluster whose first mark is within `reach`, or starts its own. Panning changes nothing.
 * @template {Point} Mark
 * @param {Mark[]} marks
 * @param {number} reach
 * @returns {(Point & {marks: Mark[]})[]} each at the middle of its marks
 */
export function gather(marks, reach) {
  /** @type {Mark[][]} */
  const groups = [];
  for (const mark of marks) {
    const near = groups.find(([first]) => Math.hypot(first.x - mark.x, first.y - mark.y) < reach);
    if (near) near.push(mark);
    else groups.push([mark]);
  }

  const clusters = [];
  for (const group of groups) {
    const cluster = { ...middleOf(group), marks: group };
    // The middles of two groups can be nearer than their first marks.
    const crowded = clusters.find((other) => Math.hypot(other.x - cluster.x, other.y - cluster.y) < reach * 0.8);
    if (crowded) crowded.marks.push(...group);
    else clusters.push(cluster);
  }
  return clusters;
}

/** @type {(points: Point[]) => Point} */
function middleOf(points) {
  const mean = (axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean("x"), y: mean("y") };
}

/** The middle of the box around `points`, and its width and height. @type {(points: Point[]) => Point & {width: number, height: number}} */
export function boxAround(points) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
