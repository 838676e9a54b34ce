import type { ComponentType, JSX } from "preact";
import { idInLink, roomInLink } from "../core/protocol/id.ts";
import { Home } from "./home/home.tsx";
import { RoomPage } from "./pages/room-page.tsx";
import { NoTable, TablePage } from "./pages/table-page.tsx";
import { path } from "./route.ts";
import { Reload } from "./ui/message.tsx";
import { sheet } from "./ui/open-sheet.ts";
import { Toast } from "./ui/toast.tsx";
import { useLoaded } from "./ui/use-loaded.ts";

type Load = () => Promise<{ default: ComponentType }>;

/** The parts of the site that are fetched only when they are visited, by the first word of their path. */
const PARTS = new Map<string, Load>([
  ["lab", () => import("./lab/index.tsx")],
  ["learn", () => import("./learn/index.tsx")],
  ["drills", () => import("./drills/index.tsx")],
  ["challenge", () => import("./challenge/index.tsx")],
]);

function Part({ load }: { load: Load }): JSX.Element | null {
  const part = useLoaded(load);
  if (part === null) return <Reload />;
  return part ? <part.default /> : null;
}

function Page(): JSX.Element {
  if (path.value === "/") return <Home />;
  const name = /^\/([a-z]*)/.exec(path.value.toLowerCase())?.[1] ?? "";
  const load = PARTS.get(name);
  if (load) return <Part key={name} load={load} />;
  const room = roomInLink(path.value);
  if (room) return <RoomPage key={room} id={room} />;
  const id = idInLink(path.value);
  return id ? <TablePage key={id} id={id} /> : <NoTable />;
}

export function App(): JSX.Element {
  return (
    <>
      <Page />
      {sheet.value ?? <Toast />}
    </>
  );
}
