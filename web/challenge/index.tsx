import type { JSX } from "preact";
import { Screen } from "../ui/screen.tsx";

export default function Challenge(): JSX.Element {
  return <Screen title="Challenge" />;
}
