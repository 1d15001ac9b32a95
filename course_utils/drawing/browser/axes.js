// A panel's title, ticks and labels, and the box that they leave for its marks.
import { scale } from "./geometry.js";

const widest = (axis, pen) => Math.max(0, ...axis.ticks.map(([, text]) => pen.measureText(text).width));

export function plotBox(panel, width, height, { pen, unit, font }) {
  pen.font = `${13 * unit}px ${font}`;
  const flat = !panel.view;
  let left = flat ? (panel.y.label ? 24 : 4) * unit + widest(panel.y, pen) + 6 * unit : 0;
  let top = (panel.title ? 28 : 10) * unit;
  const below = flat ? (panel.x.label ? 22 : 4) + (panel.x.ticks.length ? 20 : 0) : 0;
  let [wide, tall] = [width - left - 14 * unit, height - top - below * unit];
  if (panel.equal) {
    const shape = (panel.x.high - panel.x.low) / (panel.y.high - panel.y.low);
    const fitted = Math.min(wide, tall * shape);
    left += (wide - fitted) / 2;
    top += (tall - fitted / shape) / 2;
    [wide, tall] = [fitted, fitted / shape];
  }
  [left, top, wide, tall] = [left, top, wide, tall].map(Math.round);
  return { left, top, width: wide, height: tall, right: left + wide, bottom: top + tall };
}

export function drawAxes(panel, width, { pen, box, unit, font, colors }) {
  const write = (text, x, y, textAlign, most) => {
    Object.assign(pen, { textAlign, textBaseline: "middle" });
    pen.fillText(text, x, y, most);
  };
  pen.fillStyle = colors.ink;
  pen.font = `600 ${14 * unit}px ${font}`;
  const titleLeft = Math.max(2, Math.min(box.left, width - pen.measureText(panel.title).width - 4));
  write(panel.title, titleLeft, box.top - 15 * unit, "left", width - 4);
  if (panel.view) return;

  pen.font = `${13 * unit}px ${font}`;
  const [sx, sy] = [scale(panel.x, box.left, box.right), scale(panel.y, box.bottom, box.top)];
  // Where labels would touch, only every second or third one is written.
  const every = (axis, need, room) => Math.ceil((need * (axis.ticks.length - 1)) / room) || 1;
  const xEvery = every(panel.x, widest(panel.x, pen) + 8 * unit, box.width);
  const yEvery = every(panel.y, 13 * unit, box.height);
  panel.x.ticks.forEach(([value, text], i) => {
    pen.fillStyle = colors.grid;
    pen.fillRect(Math.round(sx(value)), box.top, 1, box.height);
    pen.fillStyle = colors.faint;
    const x = Math.min(sx(value), width - pen.measureText(text).width / 2);
    if (i % xEvery === 0) write(text, x, box.bottom + 13 * unit, "center");
  });
  panel.y.ticks.forEach(([value, text], i) => {
    pen.fillStyle = colors.grid;
    pen.fillRect(box.left, Math.round(sy(value)), box.width, 1);
    pen.fillStyle = colors.faint;
    if (i % yEvery === 0) write(text, box.left - 6 * unit, sy(value), "right");
  });
  pen.fillStyle = colors.faint;
  if (panel.x.label || panel.x.ticks.length) pen.fillRect(box.left, box.bottom, box.width, 1);
  if (panel.y.label || panel.y.ticks.length) pen.fillRect(box.left, box.top, 1, box.height);

  const labelLeft = box.left - widest(panel.y, pen) - 19 * unit;
  const labelTop = box.bottom + (panel.x.ticks.length ? 32 : 13) * unit;
  pen.fillStyle = colors.ink;
  pen.font = `${14 * unit}px ${font}`;
  write(panel.x.label, box.left + box.width / 2, labelTop, "center", box.width + 24 * unit);
  pen.save();
  pen.translate(labelLeft, box.top + box.height / 2);
  pen.rotate(-Math.PI / 2);
  write(panel.y.label, 0, 0, "center", box.height + 40 * unit);
  pen.restore();
}
