import "./practise.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { questionsIn } from "../../../../core/extras/lab/plan/practice.ts";
import { isProblem } from "../../../../core/extras/lab/problem.ts";
import { type Reading, readRolls } from "../../../../core/extras/lab/rolls/read.ts";
import { READINGS } from "../../../../core/extras/lab/rolls/roll.ts";
import { throwsOf, walkSession } from "../../../../core/extras/lab/walk.ts";
import { refusedCautions } from "../../../../core/extras/lab/words/narration/findings.ts";
import { Button, Link } from "../../../ui/controls/button.tsx";
import { Message } from "../../../ui/message.tsx";
import { Screen } from "../../../ui/screen.tsx";
import { planAddress } from "../addresses.ts";
import { addressOf } from "../link.ts";
import { type ChosenProps, LinkedStrategy } from "../plan/linked.tsx";
import { cautionWords } from "../results/cautions.tsx";
import { typedRolls } from "../rolls/rolls.tsx";
import { titleOf } from "../strategies/titles.ts";
import { labWords } from "../words.ts";
import { Asked } from "./asked.tsx";
import { type Bookmark, bookmarkIn, keepBookmark, startOf } from "./bookmark.ts";
import { Shown } from "./shown.tsx";
import { Situation } from "./situation.tsx";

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

/** One session, throw by throw. It either shows what the strategy bets, or asks. `rolls` are the player's own. */
function Walkthrough(props: ChosenProps & { readonly rolls: Reading | undefined }): JSX.Element {
  const { strategy, wording, setup, linked, bring, rolls } = props;
  const t = props.t.practice;
  const [bookmark, setBookmark] = useState(() => bookmarkIn(new URLSearchParams(location.search)));
  const [back] = useState(() => (bookmark.shows || rolls ? addressOf(linked) : planAddress(linked, bring)));
  const { answered, right, shows } = bookmark;
  const session = useMemo(
    () => walkSession(strategy, setup, rolls?.throws ?? throwsOf(setup, bookmark.session)),
    [bookmark.session],
  );
  const questions = useMemo(() => questionsIn(session), [session]);

  const from = bookmark.place ?? questions[answered] ?? Infinity;
  const question = questions.find((each) => each >= from);
  const place = shows ? Math.min(from, session.throws.length) : (question ?? session.ending.place);
  const now = shows || question === undefined ? undefined : session.throws[place];

  function moveTo(change: Partial<Bookmark>): void {
    setBookmark({ ...bookmark, place, ...change });
    keepBookmark({ ...bookmark, place, ...change });
  }
  /** The question stays in view until its verdict has been read, but a reload goes on to the next. */
  function onAnswer(isRight: boolean): void {
    const scored = { ...bookmark, place, answered: answered + 1, right: right + Number(isRight) };
    setBookmark(scored);
    keepBookmark({ ...scored, place: place + 1 });
  }

  const subject = { t, wording, strategy };
  const situation = (chips: number): JSX.Element => (
    <Situation
      {...{ t, session, place, chips }}
      hasFaces={rolls?.rolls[place - 1]?.faces !== null}
      heading={now ? t.ask : rolls ? t.ownRolls : t.session(bookmark.session + 1)}
      score={!shows && answered > 0 ? t.score(right, answered) : ""}
    />
  );
  const turn = <Button onPress={() => moveTo({ shows: !shows })}>{shows ? t.askMe : t.showMe}</Button>;
  return (
    <Screen title={titleOf(strategy)} back={back} control={turn}>
      {now ? (
        <Asked
          key={`${bookmark.session} ${place}`}
          {...{ subject, now, situation, onAnswer }}
          past={session.throws.slice(0, place)}
          onNext={() => moveTo({ place: place + 1 })}
        />
      ) : (
        <Shown
          {...{ subject, session, place, situation }}
          onMove={shows ? (to) => moveTo({ place: to }) : undefined}
          again={rolls ? t.fromStart : t.again}
          onAgain={() => moveTo(startOf(rolls ? 0 : bookmark.session + 1, shows))}
        />
      )}
    </Screen>
  );
}
