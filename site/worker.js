// The searching worker: a Pyodide of its own. The first message describes the build.
import { address } from "./download.js";
import { startPython } from "./python.js";

const LIBRARY = "worker_library.pack";
const SHARED_PACKAGES = ["html", "importlib", "pyodide"]; // partly in the page's library
const WHEEL = "spider_solitaire.whl";
const early = [];

self.onmessage = ({ data: build }) => {
  self.onmessage = ({ data }) => early.push(data);
  // reportError raises the Worker's error event, which a rejected promise does not.
  serve(build).catch((error) => reportError(error));
};

async function serve(build) {
  const python = await startPython(build, LIBRARY, ["micropip.whl", WHEEL]);
  for (const name of SHARED_PACKAGES) python.pyimport(name).__path__.append(`/${LIBRARY}/${name}`);
  await python.loadPackage("micropip", { messageCallback() {} });
  await python.pyimport("micropip").install(address(build, WHEEL));
  self.onmessage = null;
  python.runPython("from ui.browser.worker import serve; serve()");
  for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
}
