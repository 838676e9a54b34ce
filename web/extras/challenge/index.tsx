import "./challenge.css";
import type { JSX } from "preact";
import { BOUT_PATH } from "../../../core/extras/challenge/addresses.ts";
import { path } from "../../route.ts";
import { Bout } from "./bout.tsx";
import { Hall } from "./hall.tsx";
import { challengeWords } from "./words.ts";

export const books = [challengeWords];

export default function Challenge(): JSX.Element {
  return path.value === BOUT_PATH ? <Bout /> : <Hall />;
}
