import type { JSX } from "preact";
import { Screen } from "../ui/screen.tsx";

export default function Learn(): JSX.Element {
  return <Screen title="Learn" />;
}
