// The searching worker: a Pyodide of its own. The first message describes the build.
import { address } from "./download.js";
import { startPython } from "./python.js";

const WHEEL = "spider_solitaire.whl";
const early = [];

self.onmessage = ({ data: build }) => {
  self.onmessage = ({ data }) => early.push(data);
  // reportError raises the Worker's error event, which a rejected promise does not.
  serve(build).catch((error) => reportError(error));
};

async function serve(build) {
  const python = await startPython(build, "worker_library.pack");
  await python.loadPackage("micropip", { messageCallback() {} });
  await python.pyimport("micropip").install(address(build, WHEEL));
  self.onmessage = null;
  python.runPython("from ui.browser.worker import serve; serve()");
  for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
}
