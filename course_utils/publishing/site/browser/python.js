// The page's side of the worker. It fires "change" whenever `percent` or `state` does.
const ROOT = new URL("../../", import.meta.url);

export class Python extends EventTarget {
  state = "loading"; // then "ready" or "failed"
  percent = 0;
  reason = "";
  #waiting = new Map();
  #requests = 0;

  // `sizes` gives the bytes of each file to load, by its path in the site.
  constructor(sizes) {
    super();
    const files = Object.entries(sizes).map(([path, size]) => ({
      name: path.split("/").at(-1),
      url: new URL(path, ROOT).href,
      size,
    }));
    this.ready = new Promise((resolve, reject) => {
      this.worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.worker.onerror = (event) => reject(new Error(event.message ?? "worker.js"));
      this.worker.onmessage = ({ data }) => {
        if (data.ready) resolve();
        else if ("failed" in data) reject(new Error(data.failed));
        else if (data.percent) this.#update({ percent: data.percent });
        else this.#settle(data);
      };
      this.worker.postMessage({ files });
    });
    this.ready.then(
      () => this.#update({ state: "ready" }),
      (error) => {
        this.worker?.terminate();
        this.#update({ state: "failed", reason: error.message });
      },
    );
  }

  // Calls a function of in_browser.py.
  async ask(task, language, details) {
    await this.ready;
    const id = ++this.#requests;
    this.worker.postMessage({ id, request: JSON.stringify([task, language, details]) });
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #settle({ id, reply, fault }) {
    const { resolve, reject } = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (reply) resolve(JSON.parse(reply));
    else reject(new Error(fault));
  }

  #update(news) {
    Object.assign(this, news);
    this.dispatchEvent(new Event("change"));
  }
}
