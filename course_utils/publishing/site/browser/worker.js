// Python, away from the page so that scrolling and dragging never wait for it.
const HOME = "/home/pyodide";
const fetchPlainly = fetch.bind(self);
let answer;

const fail = (error) => postMessage({ failed: String(error?.message ?? error).trim().split("\n").at(-1) });

// Starts every download at once, and reports how far they have come.
function download(files) {
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let [arrived, reported] = [0, 0];
  const count = (chunk, stream) => {
    arrived += chunk.length;
    const percent = Math.floor((100 * arrived) / total);
    if (percent > reported) postMessage({ percent: (reported = percent) });
    stream.enqueue(chunk);
  };
  const one = async ({ name, url }) => {
    const response = await fetchPlainly(url);
    if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
    const body = response.body.pipeThrough(new TransformStream({ transform: count }, {}, { highWaterMark: Infinity }));
    // Browsers insist on this type for WebAssembly, and not every school's server knows it.
    return new Response(body, { headers: name.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {} });
  };
  const responses = Object.fromEntries(files.map((file) => [file.name, one(file)]));
  for (const response of Object.values(responses)) response.catch(fail);
  return responses;
}

async function start(files) {
  if (!self.WebAssembly) throw new Error("WebAssembly is switched off");
  const urls = Object.fromEntries(files.map(({ name, url }) => [name, url]));
  const responses = download(files.filter(({ name }) => !name.endsWith(".js")));
  self.fetch = (url) => responses[String(url).split("/").at(-1)];
  // Pyodide only warns when the browser cannot run it, and then waits for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => new Promise(() => fail(error)));

  const [loader, machine] = await Promise.all([import(urls["pyodide.js"]), import(urls["pyodide.asm.js"])]);
  const python = await loader.loadPyodide({
    indexURL: new URL(".", urls["pyodide.js"]).href,
    createPyodideModule: machine.default,
  });
  for (const name of ["libraries.zip", "course.zip"]) {
    python.unpackArchive(await (await responses[name]).arrayBuffer(), "zip", { extractDir: HOME });
  }
  const host = python.pyimport("in_browser");
  host.start();
  answer = host.answer;
  postMessage({ ready: true });
}

onmessage = ({ data: { files, id, request } }) => {
  if (files) return start(files).catch(fail);
  try {
    postMessage({ id, reply: answer(request) });
  } catch (error) {
    postMessage({ id, fault: error.message.trim().split("\n").at(-1) });
  }
};
