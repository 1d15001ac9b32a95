// Turns pages without leaving the document, so that Python stays alive. The links are plain links.
import { currentPlace, goTo } from "./place.js";

export function turnPagesInPlace(leave, enter) {
  let shown = location.pathname;
  let latest;

  async function turnTo(url, place, isNew) {
    const turn = (latest = Symbol());
    const response = await fetch(url).catch(() => null);
    const text = response?.ok ? await response.text().catch(() => "") : "";
    if (turn !== latest) return;
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!page.getElementById("settings")) return isNew ? location.assign(url) : location.reload();
    if (isNew) history.pushState({ place }, "", url);
    shown = location.pathname;
    leave();
    for (const node of page.querySelectorAll("noscript")) node.remove();
    document.title = page.title;
    document.documentElement.lang = page.documentElement.lang;
    document.body.replaceChildren(...page.body.childNodes);
    enter();
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
    if (place) goTo(place);
    else document.getElementById(decodeURIComponent(url.hash.slice(1)))?.scrollIntoView();
  }

  // Also for a link that is opened in a new tab, or copied.
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (target.matches?.(".twin")) target.hash = currentPlace()?.id ?? "";
    });
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const url = new URL(link.href);
    if (url.origin !== location.origin || !url.pathname.endsWith(".html")) return;
    history.replaceState({ place: currentPlace() }, "");
    if (url.pathname === shown && url.hash) return;
    event.preventDefault();
    turnTo(url, link.matches(".twin") ? currentPlace() : null, true);
  });

  addEventListener("popstate", ({ state }) => {
    latest = null;
    if (location.pathname !== shown) turnTo(new URL(location.href), state?.place, false);
  });
}
