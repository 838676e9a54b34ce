import type { JSX } from "preact";
import { ABOUT_PATH, HERE_PATH, sectionOf } from "../core/protocol/addresses.ts";
import { idInLink, roomInLink } from "../core/protocol/id.ts";
import { EXTRAS } from "./extras/index.ts";
import { Adviser } from "./games/casino-craps/adviser.ts";
import { Home } from "./pages/home/home.tsx";
import { NoTable, RoomPage, ServerTable } from "./pages/table/server-table.tsx";
import { path } from "./route.ts";
import { type Fetch, Fetched } from "./ui/fetched.tsx";
import { Reload } from "./ui/message.tsx";
import { sheet } from "./ui/sheet.tsx";
import { Toast } from "./ui/toast.tsx";

/** The pages that are the same for everyone, by the first word of their address. Each is fetched when it is visited. */
const PAGES = new Map<string, Fetch>([
  [HERE_PATH, () => import("./pages/here/index.tsx")],
  [ABOUT_PATH, () => import("./pages/about/index.tsx")],
  ...EXTRAS.flatMap(({ pages }) => Object.entries(pages)),
]);

function Page(): JSX.Element {
  if (path.value === "/")
    return <Home doors={EXTRAS.map(({ door }) => door)} resumes={EXTRAS.flatMap(({ resume }) => resume ?? [])} />;
  const section = sectionOf(path.value);
  const page = PAGES.get(section);
  if (page) return <Fetched key={section} from={page} props={{}} failed={<Reload />} />;
  const room = roomInLink(path.value);
  if (room) return <RoomPage key={room} id={room} />;
  const id = idInLink(path.value);
  return id ? <ServerTable key={id} id={id} /> : <NoTable />;
}

export function App(): JSX.Element {
  return (
    <Adviser.Provider value={EXTRAS.find(({ adviser }) => adviser)?.adviser}>
      <Page />
      {sheet.value ?? <Toast />}
    </Adviser.Provider>
  );
}
