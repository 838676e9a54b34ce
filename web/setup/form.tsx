import "./form.css";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { AskedSettings } from "../../core/table/settings.ts";
import { GAME_IDS, type GameId, type RuleValue } from "../../core/table/table.ts";
import { Button, Buttons } from "../ui/controls/button.tsx";
import { Segments, TextBox } from "../ui/controls/field.tsx";
import { Sheet } from "../ui/sheet.tsx";
import { say } from "../ui/toast.tsx";
import { words } from "../words/index.ts";
import {
  type Answers,
  answersOf,
  questionsFor,
  type SetupQuestion,
  settingsIn,
  sharedIn,
  withAnswer,
} from "./questions.ts";
import { ownRules, playHere, rememberOwnRules } from "./usual.ts";

/** A table's settings while they are being chosen. */
interface SetupForm {
  readonly game: Signal<GameId>;
  readonly questions: readonly SetupQuestion[];
  readonly answers: Answers;
  answer(question: SetupQuestion, answer: RuleValue): void;
  /** The settings to ask for. If an answer cannot be read, this tells the player so and gives undefined. */
  read(): AskedSettings | undefined;
}

/**
 * The form starts from the settings `like`, and another game from those that it had `earlier`. Each game keeps its own
 * answers. The dice and the clock go with all of them, and so do the chips, to a game that has none of its own.
 */
export function useSetup(
  first: GameId,
  like: AskedSettings | undefined,
  hasClock: boolean,
  earlier: Partial<Record<GameId, AskedSettings>> = {},
): SetupForm {
  const game = useSignal(first);
  const byGame = useSignal<Partial<Record<GameId, Answers>>>({});
  const shared = useSignal(sharedIn(like ? answersOf(like) : {}));
  const last = like?.game === game.value ? like : earlier[game.value];
  const own = byGame.value[game.value] ?? (last ? answersOf(last) : game.value === "chinchirorin" ? ownRules() : {});
  const answers = { ...own, ...shared.value, ...(own.chips !== undefined && { chips: own.chips }) };
  return {
    game,
    answers,
    questions: questionsFor(game.value, answers).filter(({ key }) => hasClock || key !== "clock"),
    answer(question, answer) {
      const changed = withAnswer(answers, question, answer);
      byGame.value = { ...byGame.value, [game.value]: changed };
      shared.value = sharedIn(changed);
    },
    read() {
      const settings = settingsIn(game.value, answers);
      if (typeof settings === "string") return void say(settings);
      if (settings.game === "chinchirorin") rememberOwnRules(settings.rules ?? {});
      return settings;
    },
  };
}

export function GameChoice({ setup: { game } }: { setup: SetupForm }): JSX.Element {
  return (
    <Segments
      label={words().sheets.setup.game}
      options={GAME_IDS.map((id) => [id, words().games[id].name] as const)}
      value={game.value}
      onPick={(id) => (game.value = id)}
    />
  );
}

export function Questions({ setup: { questions, answers, answer } }: { setup: SetupForm }): JSX.Element {
  const ask = (question: SetupQuestion): JSX.Element => (
    <Ask
      key={question.key}
      question={question}
      answer={answers[question.key] ?? question.usual}
      onAnswer={(given) => answer(question, given)}
    />
  );
  const rare = questions.filter(({ isRare }) => isRare);
  return (
    <>
      {questions.filter(({ isRare }) => !isRare).map(ask)}
      {rare.length > 0 && (
        <details>
          <summary>{words().sheets.setup.more}</summary>
          <div class="stack">{rare.map(ask)}</div>
        </details>
      )}
    </>
  );
}

interface AskProps {
  readonly question: SetupQuestion;
  readonly answer: RuleValue;
  readonly onAnswer: (answer: RuleValue) => void;
}

function Ask({ question: { label, options, note }, answer, onAnswer }: AskProps): JSX.Element {
  return (
    <div class="question">
      {options ? (
        <Segments label={label} options={options} value={answer} onPick={onAnswer} />
      ) : (
        <TextBox
          label={label}
          inputMode="numeric"
          placeholder={words().sheets.setup.none}
          value={`${answer}`}
          onType={onAnswer}
        />
      )}
      {note && <small>{note}</small>}
    </div>
  );
}

/** One game's set-up, for a new table. */
export function Setup({ game, onOpen }: { game: GameId; onOpen: (settings: AskedSettings) => unknown }): JSX.Element {
  const t = words().sheets.setup;
  const setup = useSetup(game, undefined, true);
  const starting = (start: typeof onOpen) => (): unknown => {
    const settings = setup.read();
    return settings && start(settings);
  };
  const foot = (
    <Buttons>
      <Button onPress={starting(playHere)}>{t.here}</Button>
      <Button look="action" changes onPress={starting(onOpen)}>
        {t.start}
      </Button>
    </Buttons>
  );
  return (
    <Sheet title={words().games[game].name} foot={foot}>
      <Questions setup={setup} />
    </Sheet>
  );
}
