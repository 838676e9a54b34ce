import { randomText } from "../../core/protocol/id.ts";
import { isRefusal } from "../../core/refusal.ts";
import { readName } from "../../core/table/name.ts";
import { en as words } from "../../core/words/en/index.ts";
import { worded } from "../../core/words/worded.ts";
import { QUIT } from "./question.ts";
import type { Terminal } from "./terminal.ts";

/** The person at the keyboard. */
export class Guest {
  /** Empty until they have said. */
  name = "";
  /** One for the evening, since a rematch seats everyone by the token that they had. */
  readonly token = randomText();
  readonly #terminal: Terminal;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  async askName(): Promise<typeof QUIT | undefined> {
    const name = await this.#terminal.ask({ prompt: `${words.yourName}:`, read: (_, typed) => readName(typed) });
    if (name === QUIT) return QUIT;
    if (isRefusal(name)) {
      this.#terminal.say(worded(name).message);
      return this.askName();
    }
    this.name = name;
  }
}
