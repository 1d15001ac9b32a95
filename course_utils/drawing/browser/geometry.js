// Where things are: live positions, axes, the 3-D view, and what a drag means.

export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

export function resolve(position, get) {
  if (position == null) return NaN;
  if (typeof position === "number") return position;
  if (typeof position === "string") return get(position);
  if (position.kind === "OnLine") {
    return resolve(position.w, get) * resolve(position.x, get) + resolve(position.b, get);
  }
  const { values, at } = position;
  let index = get(position.control);
  if (at) {
    const next = at.findIndex((place) => place >= index);
    if (next <= 0) index = next === 0 ? 0 : at.length - 1;
    else index = next - (at[next] - index) / (at[next] - at[next - 1]);
  }
  index = clamp(index, 0, values.length - 1);
  const before = values[Math.floor(index)] ?? NaN;
  return before + (index % 1) * (values[Math.ceil(index)] - before);
}

const follows = (position) => position != null && typeof position !== "number";

export function isLive(mark) {
  const positions = [mark.x, mark.y, mark.z, mark.w, mark.b, mark.upto];
  return positions.some((item) => (Array.isArray(item) ? item.some(follows) : follows(item)));
}

// Maps an axis's values to pixels, and back with `.invert`.
export function scale(axis, from, to) {
  const warp = axis.log ? (value) => Math.log(Math.max(value, 1e-300)) : (value) => value;
  const low = warp(axis.low);
  const stretch = (to - from) / (warp(axis.high) - low);
  const toPixels = (value) => from + (warp(value) - low) * stretch;
  toPixels.invert = (pixel) => (axis.log ? Math.exp : Number)(low + (pixel - from) / stretch);
  return toPixels;
}

// Gives [across, down, distance] in pixels for a point of a 3-D panel.
export function camera(panel, box, get) {
  const [turn, tilt] = [panel.view.turn, panel.view.tilt].map(
    (angle) => (resolve(angle, get) * Math.PI) / 180,
  );
  const [sx, sy, sz] = [scale(panel.x, -1, 1), scale(panel.y, -1, 1), scale(panel.view.z, -0.6, 0.6)];
  const zoom = Math.min(box.width / 3.3, box.height / 2.6);
  return (x, y, z) => {
    const across = sx(x) * Math.cos(turn) - sy(y) * Math.sin(turn);
    const away = sx(x) * Math.sin(turn) + sy(y) * Math.cos(turn);
    return [
      box.left + box.width / 2 + zoom * across,
      box.top + box.height / 2 - zoom * (away * Math.sin(tilt) + sz(z) * Math.cos(tilt)),
      away * Math.cos(tilt) - sz(z) * Math.sin(tilt),
    ];
  };
}

// The part of a stroke that lies in a box. A canvas loses strokes that end very far away.
export function clipStroke(from, to, box) {
  const size = (point) => Math.abs(point[0]) + Math.abs(point[1]);
  if (size(from) > size(to)) return clipStroke(to, from, box)?.reverse();
  let [first, last] = [0, 1];
  for (const [i, low, span] of [[0, box.left, box.width], [1, box.top, box.height]]) {
    const change = to[i] - from[i] || 1e-9;
    const [a, b] = [(low - 20 - from[i]) / change, (low + span + 20 - from[i]) / change];
    first = Math.max(first, Math.min(a, b));
    last = Math.min(last, Math.max(a, b));
  }
  if (!(first <= last)) return undefined;
  const at = (t) => [from[0] + t * (to[0] - from[0]), from[1] + t * (to[1] - from[1])];
  return [at(first), at(last)];
}

// The controls' new values when a drag has reached (x, y), in the panel's own units.
export function dragged(drag, x, y, get) {
  if (drag.kind === "Slide") return { [drag.b]: y - get(drag.w) * x };
  if (drag.kind === "Turn") return x ? { [drag.w]: (y - resolve(drag.b, get)) / x } : {};
  if (drag.kind === "Spin") {
    const angle = Math.atan2(y - resolve(drag.y, get), x - resolve(drag.x, get));
    return { [drag.angle]: ((angle * 180) / Math.PI + 360) % 360 };
  }
  return { ...(drag.x && { [drag.x]: x }), ...(drag.y && { [drag.y]: y }) };
}
