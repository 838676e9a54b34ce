import type { JSX } from "preact";
import type { Bettor } from "../games/casino-craps/bettor.ts";
import { Button } from "../ui/controls/button.tsx";
import { words } from "../words/index.ts";

/** A strategy at the felt, in the coach's place. */
export default function PlayStrategy({ bettor }: { bettor: Bettor }): JSX.Element {
  function close(): void {
    bettor.playsStrategy.value = false;
  }
  return <Button onPress={close}>{words().close}</Button>;
}
