import { EventEmitter, once } from "node:events";
import { clearLine, createInterface, cursorTo } from "node:readline";
import { printable } from "../output.ts";
import { isQuit, plain, QUIT, type Question } from "./question.ts";

const { stdin, stdout } = process;

/** An endless input, as from `yes`, is read no further ahead than this. */
const LINES_AHEAD = 1000;

/** The player's side of the conversation, at a keyboard or through a pipe. */
export class Terminal {
  readonly #isLive = Boolean(stdin.isTTY && stdout.isTTY);
  readonly #reader = createInterface({ input: stdin, output: stdout, terminal: this.#isLive, prompt: "" });
  readonly #typing = new EventEmitter();
  /** Lines wait here for their question, so that a script can send all its answers at once. */
  readonly #lines: string[] = [];
  /** The question that the cursor stands behind. */
  #prompt: string | null = null;
  #inputEnded = false;
  #isStopped = false;

  constructor(onInterrupt: () => void) {
    this.#reader.on("line", (line) => {
      const isAnswer = this.#prompt !== null || !this.#isLive;
      if (this.#isLive) this.#dropPrompt();
      // A bare Enter between questions only skips ahead.
      if (isAnswer || line.trim()) this.#lines.push(line);
      if (this.#lines.length > LINES_AHEAD) stdin.pause();
      this.#typing.emit("input");
    });
    this.#reader.on("close", () => {
      this.#inputEnded = true;
      this.#typing.emit("input");
    });
    this.#reader.on("SIGINT", onInterrupt);
    // Ctrl-Z is passed over: a suspended player would keep the table waiting.
    this.#reader.on("SIGTSTP", () => undefined);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onInterrupt);
    for (const stream of [stdout, this.#reader]) stream.on("error", onInterrupt);
  }

  say(...lines: string[]): void {
    if (this.#isStopped || lines.length === 0) return;
    this.#clearPrompt();
    void this.print(...lines);
  }

  /** Asks until the answer makes sense. `news` breaks off the wait, which then gives undefined. */
  ask<Answer>(question: Question<Answer>): Promise<Answer | typeof QUIT>;
  ask<Answer>(question: Question<Answer>, news: AbortSignal): Promise<Answer | typeof QUIT | undefined>;
  async ask<Answer>(question: Question<Answer>, news?: AbortSignal): Promise<Answer | typeof QUIT | undefined> {
    while (!news?.aborted) {
      this.#showPrompt(question.prompt);
      if (this.#lines.length === 0 && !this.#inputEnded) await this.#input(news);
      const typed = this.#lines.shift();
      if (typed === undefined) return this.#inputEnded ? QUIT : undefined;
      this.#echo(typed);
      const answer = isQuit(plain(typed)) ? QUIT : question.read(plain(typed), typed);
      if (answer !== undefined) return answer;
      const nonsense = typed.trim().slice(0, 40);
      this.say(nonsense ? `Sorry, I did not understand "${nonsense}".` : "Please type an answer.");
      if (question.wanted) this.say(question.wanted);
    }
  }

  /** Waits for `news` with no question open. A script's answers keep for later, and a person's are turned away. */
  async idle(news: AbortSignal): Promise<typeof QUIT | undefined> {
    if (this.#prompt !== null) this.#clearPrompt();
    while (!news.aborted) {
      const [next] = this.#lines;
      if (next === undefined ? this.#inputEnded : isQuit(plain(next))) return QUIT;
      if (next !== undefined && this.#isLive) {
        this.#lines.shift();
        this.say('There is nothing to answer yet. Type "quit" to leave.');
      } else await this.#input(news);
    }
  }

  /** Gives a watching player time to read. Enter cuts it short. */
  async pause(ms: number): Promise<void> {
    if (stdout.isTTY) await this.#input(AbortSignal.timeout(Math.round(ms)));
  }

  /** Takes no more answers, and silences `say`, so that `print` has the last word. */
  stop(): void {
    this.#isStopped = true;
    this.#lines.length = 0;
    this.#reader.close();
    if (this.#prompt !== null) stdout.write("\n");
    this.#prompt = null;
  }

  /** Writes lines, and settles once a slow reader has taken them all. Only then may the process exit. */
  print(...lines: string[]): Promise<unknown> {
    return new Promise((done) => stdout.write(lines.map((line) => `${printable(line)}\n`).join(""), done));
  }

  async #input(signal: AbortSignal | undefined): Promise<void> {
    if (this.#lines.length === 0 && !this.#inputEnded) stdin.resume();
    await once(this.#typing, "input", signal && { signal }).catch(() => undefined);
  }

  #showPrompt(prompt: string): void {
    if (this.#isStopped || prompt === this.#prompt) return;
    this.#clearPrompt();
    this.#prompt = prompt;
    const shown = `${printable(prompt)} `;
    if (!this.#isLive || this.#inputEnded) return void stdout.write(shown);
    this.#reader.setPrompt(shown);
    // This also puts back whatever was half typed when news came.
    this.#reader.prompt(true);
  }

  /** Shows an answer behind its question, if the answer was sent ahead and so has not been seen there. */
  #echo(typed: string): void {
    if (this.#prompt !== null) stdout.write(`${printable(typed)}\n`);
    this.#dropPrompt();
  }

  #clearPrompt(): void {
    const wasOpen = this.#prompt !== null;
    this.#dropPrompt();
    if (this.#isLive && !this.#inputEnded) {
      // Only the reader knows over how many rows a narrow window has wrapped the question.
      if (wasOpen) this.#reader.prompt(true);
      cursorTo(stdout, 0);
      clearLine(stdout, 0);
    } else if (wasOpen) stdout.write("\n");
  }

  #dropPrompt(): void {
    this.#prompt = null;
    this.#reader.setPrompt("");
  }
}
