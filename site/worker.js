// The searching worker: a Pyodide of its own. The first message describes the build.
import { SEARCHES, startPythonWithGame } from "./python.js";

const early = [];

self.onmessage = ({ data: build }) => {
  self.onmessage = ({ data }) => early.push(data);
  // reportError raises the Worker's error event, which a rejected promise does not.
  serve(build).catch((error) => reportError(error));
};

async function serve(build) {
  const python = await startPythonWithGame(build, [SEARCHES]);
  self.onmessage = null;
  python.runPython("from ui.browser.worker import serve; serve()");
  for (const data of early) self.dispatchEvent(new MessageEvent("message", { data }));
}
