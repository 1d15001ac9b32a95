// Where the reader is: a cell, which has the same id in both languages, and how far into it.
const readingLine = () => document.querySelector(".bar").offsetHeight + 12;

export function currentPlace() {
  if (!scrollY) return null;
  const line = readingLine();
  const cell = [...document.querySelectorAll(".cell")].find((node) => node.getBoundingClientRect().bottom > line);
  if (!cell) return null;
  const { top, height } = cell.getBoundingClientRect();
  return { id: cell.id, share: (line - top) / (height || 1) };
}

export function goTo(place) {
  const cell = place && document.getElementById(place.id);
  if (!cell) return;
  const { top, height } = cell.getBoundingClientRect();
  scrollBy(0, top + place.share * height - readingLine());
}

// A live lab is not as tall as its still picture. The text being read must not jump.
export function keepingPlace(change) {
  const place = currentPlace();
  const result = change();
  goTo(place);
  return result;
}
