import "./styles/index.css";
import { type JSX, options, render } from "preact";
import { idInLink } from "../worker/rules/id.ts";
import { Home } from "./home/home.tsx";
import { path } from "./route.ts";
import { NoTable, TablePage } from "./table/page.tsx";
import { language } from "./words/book.ts";
import { words } from "./words/index.ts";

function App(): JSX.Element {
  if (path.value === "/") return <Home />;
  const id = idInLink(path.value);
  return id ? <TablePage key={id} id={id} /> : <NoTable />;
}

// Checking an entry and drawing it are then two short tasks, and not one long one.
options.debounceRendering = (draw) => void setTimeout(draw);

language.subscribe((code) => {
  document.documentElement.lang = code;
});

void words.load().then(() => render(<App />, document.body.appendChild(document.createElement("div"))));
