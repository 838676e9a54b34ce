import type { JSX } from "preact";
import { HALL_PATH } from "../../../core/extras/challenge/addresses.ts";
import { RIVALS, type RivalId } from "../../../core/extras/challenge/rivals.ts";
import { boutsOf } from "../../../core/extras/challenge/run.ts";
import type { ChallengeWords } from "../../../core/extras/challenge/words/en.ts";
import { linkTo } from "../../route.ts";
import { Copyable } from "../../ui/copy.tsx";
import { run } from "./saved.ts";

const EMOJI: Readonly<Record<RivalId, string>> = { pon: "🦝", kuro: "🐱", gama: "🐸", kon: "🦊", fuku: "🦉" };

/** The run so far, as text for a chat. */
export function Share({ t }: { t: ChallengeWords }): JSX.Element {
  const { beaten } = run.value;
  const faces = RIVALS.map(({ id }, place) => (place < beaten ? EMOJI[id] : "⬜")).join("");
  const text = [t.shared(beaten, RIVALS.length, boutsOf(run.value)), faces, linkTo(HALL_PATH)].join("\n");
  return <Copyable text={text} label={t.result} action={t.copy} share={{ text }} isRepeat />;
}
