import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { keepForOffline } from "./offline/register.ts";
import { loadWords } from "./words/index.ts";

function start(): void {
  render(<App />, document.body.appendChild(document.createElement("div")));
  keepForOffline();
}

if (document.getElementById("too-old")?.hidden) {
  // With no wording at all, the page's own few words are all that can be said.
  loadWords().then(start, () => document.getElementById("not-loaded")?.removeAttribute("hidden"));
}
