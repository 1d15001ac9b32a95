// How each kind of mark is drawn. `s` is the stage: canvas, box, scales, colours and unit size.
import { clamp, clipStroke, resolve } from "./geometry.js";

const TAU = 2 * Math.PI;
// Corners, the first corner's angle, and the radius of every second corner.
const SHAPES = {
  square: [4, TAU / 8, 1],
  diamond: [4, 0, 1],
  triangle: [3, -TAU / 4, 1],
  star: [10, -TAU / 4, 0.45],
  cross: [8, TAU / 8, 0.3],
};

export function pixelsOf(mark, s) {
  const [xs, ys, zs] = [mark.x, mark.y, mark.z].map((item) => (Array.isArray(item) ? item : [item]));
  const last = mark.upto == null ? Infinity : resolve(mark.upto, s.get);
  const at = (list, i) => resolve(list[list.length === 1 ? 0 : i], s.get);
  const count = Math.min(xs.length && Math.max(xs.length, ys.length), last + 1);
  return Array.from({ length: count }, (_, i) => s.place(at(xs, i), at(ys, i), at(zs, i)));
}

export function inside([x, y], box) {
  return x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1;
}

function stroke(points, mark, s) {
  const { pen, box, unit } = s;
  pen.beginPath();
  let joined = false;
  for (let i = 1; i < points.length; i++) {
    const whole = inside(points[i - 1], box) && inside(points[i], box);
    const ends = whole ? [points[i - 1], points[i]] : clipStroke(points[i - 1], points[i], box);
    if (ends) {
      if (!joined) pen.moveTo(ends[0][0], ends[0][1]);
      pen.lineTo(ends[1][0], ends[1][1]);
    }
    joined = Boolean(ends) && inside(points[i], box);
  }
  pen.lineWidth = mark.width * unit;
  pen.setLineDash(mark.dashed ? [7 * unit, 5 * unit] : []);
  pen.stroke();
  pen.setLineDash([]);
}

function arrowhead(x, y, angle, length, pen) {
  pen.beginPath();
  pen.moveTo(x, y);
  for (const side of [-0.42, 0.42]) {
    pen.lineTo(x - length * Math.cos(angle + side), y - length * Math.sin(angle + side));
  }
  pen.fill();
}

function pointOffStage([x, y], { pen, box, unit }) {
  const [edgeX, edgeY] = [clamp(x, box.left, box.right), clamp(y, box.top, box.bottom)];
  arrowhead(edgeX, edgeY, Math.atan2(y - edgeY, x - edgeX), 18 * unit, pen);
}

function outline(shape, x, y, radius, pen) {
  pen.beginPath();
  if (!SHAPES[shape]) return pen.arc(x, y, radius, 0, TAU);
  const [corners, start, dip] = SHAPES[shape];
  for (let i = 0; i < corners; i++) {
    const [reach, angle] = [1.3 * radius * (i % 2 ? dip : 1), start + (i * TAU) / corners];
    pen.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  pen.closePath();
}

const lineOf = (mark, s) => {
  const [w, b] = [resolve(mark.w, s.get), resolve(mark.b, s.get)];
  return (x) => s.place(x, w * x + b);
};

const DRAW = {
  Points(mark, s) {
    const { pen } = s;
    const points = pixelsOf(mark, s);
    const ring = mark.shape === "ring";
    if (points.length === 1 && !inside(points[0], s.box)) return pointOffStage(points[0], s);
    pen.lineWidth = (ring ? 2 : 1) * s.unit;
    if (!ring) pen.strokeStyle = s.colors.paper;
    for (const point of points) {
      if (!inside(point, s.box)) continue;
      outline(mark.shape, point[0], point[1], mark.size * s.unit, pen);
      if (!ring) pen.fill();
      if (ring || mark.size >= 4) pen.stroke();
    }
  },

  Curve(mark, s) {
    const { pen } = s;
    const points = pixelsOf(mark, s);
    if (mark.fill) {
      pen.beginPath();
      let joined = false;
      for (const [x, y] of points) {
        if (joined) pen.lineTo(x, y);
        else pen.moveTo(x, y);
        joined = !Number.isNaN(x + y);
      }
      pen.globalAlpha = mark.fill;
      pen.fill();
      pen.globalAlpha = mark.opacity;
    }
    if (mark.width) stroke(points, mark, s);
  },

  Line(mark, s) {
    stroke([s.panel.x.low, s.panel.x.high].map(lineOf(mark, s)), mark, s);
  },

  Errors(mark, s) {
    const { pen, box, snap } = s;
    const onLine = lineOf(mark, s);
    const width = snap(mark.width * s.unit) || 1;
    pen.lineWidth = s.unit;
    pixelsOf(mark, s).forEach(([x, y], i) => {
      const end = clamp(onLine(mark.x[i])[1], box.top - 4000, box.bottom + 4000);
      const [top, side] = [Math.min(y, end), Math.abs(end - y)];
      // Whole-pixel rectangles are several times quicker to paint than strokes.
      pen.fillRect(snap(x - width / 2), snap(top), width, snap(side));
      if (!mark.squares) return;
      const left = x > box.left + box.width / 2 ? x - side : x;
      pen.globalAlpha = 0.14 * mark.opacity;
      pen.fillRect(left, top, side, side);
      pen.globalAlpha = 0.5 * mark.opacity;
      pen.strokeRect(left, top, side, side);
      pen.globalAlpha = mark.opacity;
    });
  },

  Arrow(mark, s) {
    const ends = clipStroke(...pixelsOf(mark, s), s.box);
    if (!ends) return;
    const [[x0, y0], [x1, y1]] = ends;
    const angle = Math.atan2(y1 - y0, x1 - x0);
    const head = Math.min((6 + 2.5 * mark.width) * s.unit, Math.hypot(x1 - x0, y1 - y0));
    const neck = [x1 - 0.8 * head * Math.cos(angle), y1 - 0.8 * head * Math.sin(angle)];
    stroke([ends[0], neck], mark, s);
    arrowhead(x1, y1, angle, head, s.pen);
  },

  Text(mark, s) {
    const { pen, box } = s;
    const [point] = pixelsOf(mark, s);
    if (!inside(point, box)) return;
    const size = 14 * s.unit * mark.size;
    pen.font = `${size}px ${s.font}`;
    const lines = mark.text.split("\n");
    const half = Math.max(...lines.map((line) => pen.measureText(line).width)) / 2;
    const tall = (lines.length * 1.2 * size) / 2;
    const gap = 9 * s.unit;
    const across = { left: -half - gap, right: half + gap }[mark.side] ?? 0;
    const down = { above: -tall - gap, below: tall + gap }[mark.side] ?? 0;
    const x = clamp(point[0] + across, box.left + half + 2, box.right - half - 2);
    const y = clamp(point[1] + down, box.top + tall, box.bottom - tall);
    Object.assign(pen, { textAlign: "center", strokeStyle: s.colors.paper, lineWidth: size / 4 });
    lines.forEach((line, i) => {
      pen.strokeText(line, x, y - tall + (i + 0.5) * 1.2 * size);
      pen.fillText(line, x, y - tall + (i + 0.5) * 1.2 * size);
    });
  },

  Handle(mark, s) {
    const { pen, unit } = s;
    const [point] = pixelsOf(mark, s);
    if (!inside(point, s.box)) return pointOffStage(point, s);
    const color = pen.fillStyle;
    const discs = [[14, color, 0.22], [8.5, color, 1], [5.5, s.colors.paper, 1], [2.5, color, 1]];
    for (const [radius, fillStyle, globalAlpha] of discs) {
      Object.assign(pen, { fillStyle, globalAlpha });
      outline("dot", point[0], point[1], radius * unit, pen);
      pen.fill();
    }
  },

  Surface(mark, s) {
    const { pen } = s;
    const grid = mark.x.map((row, i) => row.map((x, j) => s.place(x, mark.y[i][j], mark.z[i][j])));
    pen.globalAlpha = 0.13 * mark.opacity;
    // Every tile has one colour, so their order does not matter and overlaps show as depth.
    for (let j = 1; j < grid[0].length; j++) {
      for (let i = 1; i < grid.length; i++) {
        pen.beginPath();
        for (const [x, y] of [grid[i - 1][j - 1], grid[i][j - 1], grid[i][j], grid[i - 1][j]]) {
          pen.lineTo(x, y);
        }
        pen.fill();
      }
    }
    pen.globalAlpha = 0.55 * mark.opacity;
    const columns = grid[0].map((_, j) => grid.map((row) => row[j]));
    for (const wire of [...grid, ...columns]) stroke(wire, { width: 0.7 }, s);
  },
};

export function drawMarks(marks, s) {
  const { pen, box } = s;
  for (const mark of marks) {
    pen.save();
    // Dots and handles on the edge of a panel stay whole.
    if (!["Points", "Handle"].includes(mark.kind)) {
      pen.beginPath();
      pen.rect(box.left, box.top, box.width, box.height);
      pen.clip();
    }
    pen.fillStyle = pen.strokeStyle = s.colors[mark.color];
    Object.assign(pen, { globalAlpha: mark.opacity, lineJoin: "round", textBaseline: "middle" });
    DRAW[mark.kind](mark, s);
    pen.restore();
  }
}
