import type { JSX } from "preact";
import { Screen } from "../ui/screen.tsx";

export default function Lab(): JSX.Element {
  return <Screen title="Lab" />;
}
