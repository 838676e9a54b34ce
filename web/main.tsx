import "./styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { loadWords } from "./words/index.ts";

loadWords().then(
  () => render(<App />, document.body.appendChild(document.createElement("div"))),
  // With no wording at all, the page's own few words are all that can be said.
  () => document.getElementById("not-loaded")?.removeAttribute("hidden"),
);
