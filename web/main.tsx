import "./styles/index.css";
import { type JSX, render } from "preact";
import { idInLink } from "../core/protocol/id.ts";
import { Home } from "./home/home.tsx";
import { path } from "./route.ts";
import { NoTable, TablePage } from "./table/page.tsx";
import { loadWords } from "./words/index.ts";

function App(): JSX.Element {
  if (path.value === "/") return <Home />;
  const id = idInLink(path.value);
  return id ? <TablePage key={id} id={id} /> : <NoTable />;
}

void loadWords().then(() => render(<App />, document.body.appendChild(document.createElement("div"))));
