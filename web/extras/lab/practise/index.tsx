import "./practise.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { type Reading, readRolls } from "../../../../core/extras/lab/rolls/read.ts";
import { READINGS } from "../../../../core/extras/lab/rolls/roll.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/findings.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { Message } from "../../../ui/message.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { addressOf, planAddress } from "../link.ts";
import { type ChosenProps, LinkedStrategy } from "../plan/linked.tsx";
import { typedRolls } from "../rolls.tsx";
import { titleOf } from "../strategies/titles.ts";
import { cautionWords, labWords } from "../words.ts";
import { Asked } from "./asked.tsx";
import { Shown } from "./shown.tsx";
import { useWalk } from "./walk.ts";

export { books } from "../plan/linked.tsx";

export default function Practise(): JSX.Element {
  return <LinkedStrategy Page={Checked} />;
}

/** Says why there is no session to walk through, if there is none. */
function Checked(props: ChosenProps): JSX.Element {
  const { t, strategy, setup, linked } = props;
  const { tab, as } = linked.typed;
  const readAs = READINGS.find((each) => each === as);
  const rolls = useMemo(() => (tab === "rolls" ? readRolls(typedRolls.value, readAs) : undefined), []);
  const reasons = isProblem(rolls)
    ? [labWords().findings.problem(rolls)]
    : refusedCautions(cautionWords(), strategy, setup);
  if (reasons.length === 0 && !isProblem(rolls)) return <Walkthrough {...props} rolls={rolls} />;
  return (
    <Message title={titleOf(strategy)} text={reasons.join(" ")}>
      <Link look="action" to={addressOf(linked)}>
        {t.toLab}
      </Link>
    </Message>
  );
}

/** One session, throw by throw. It either shows what the strategy bets, or asks. */
function Walkthrough(props: ChosenProps & { readonly rolls: Reading | undefined }): JSX.Element {
  const { t, strategy, linked, bring, rolls } = props;
  const walk = useWalk(props, rolls);
  const { shows, session } = walk.bookmark;
  const [back] = useState(() => (shows || rolls ? addressOf(linked) : planAddress(linked, bring)));
  const turn = <Button onPress={() => walk.moveTo({ shows: !shows })}>{t.practice[shows ? "askMe" : "showMe"]}</Button>;
  return (
    <Screen title={titleOf(strategy)} back={back} control={turn}>
      {walk.asked ? <Asked key={`${session} ${walk.place}`} walk={walk} now={walk.asked} /> : <Shown walk={walk} />}
    </Screen>
  );
}
