// For each request to the Worker and each call to an object, the plugin imports the Worker again, and Vite answers by
// a round trip from workerd to Node. That was two thirds of these tests' time, and nothing changes during a run.
import * as worker from "../../../worker/index.ts";

const runner = globalThis.__vitest_mocker__.moduleRunner;
const load = runner.import.bind(runner);

runner.import = async (path, options) => (path.endsWith("/worker/index.ts") ? worker : load(path, options));
