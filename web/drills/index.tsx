import type { JSX } from "preact";
import { Screen } from "../ui/screen.tsx";

export default function Drills(): JSX.Element {
  return <Screen title="Drills" />;
}
