import { GAMES } from "../../core/games/index.ts";
import { isRefusal } from "../../core/refusal.ts";
import { emptyTable } from "../../core/table/apply.ts";
import { deadlineOf } from "../../core/table/clock.ts";
import { decide } from "../../core/table/decide.ts";
import { eventsOf } from "../../core/table/log.ts";
import { movesOpenTo } from "../../core/table/moves.ts";
import { settingsFrom } from "../../core/table/settings.ts";
import { playerOf } from "../../core/table/table.ts";
import { worded } from "../../core/words/worded.ts";
import { chainsFrom, firstFaces, sha256 } from "./reference-dice.ts";

export const ID = "7k3m9x2qfd4w";
export const NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"];

const CHAINS = chainsFrom("example");

/** A refusal is thrown as "code/reason: message", so that no test can overlook one. */
function accepted(value) {
  if (isRefusal(value)) throw new Error(`${value.code}/${value.reason}: ${worded(value).message}`);
  return value;
}

/** A table played through `decide`, by players p1, p2, … Each action returns its entry. */
export class Sitting {
  now = 1_798_185_600_000;
  entries = [];

  /** With `underWay` a round is played as soon as one can be, before the others sit down, so that a clock can run. */
  constructor(asked, players, underWay = false) {
    this.game = GAMES[asked.game];
    this.empty = emptyTable(this.game, ID, accepted(settingsFrom(this.game, asked, asked.edition)));
    this.table = this.empty;
    this.act({ type: "open" });
    for (const name of NAMES.slice(0, players)) {
      this.sit(name);
      if (underWay && this.table.players.length === (asked.rules?.set === "street" ? 2 : 1)) this.#warmUp();
    }
  }

  #warmUp() {
    if (this.table.game !== "chinchirorin") return this.rolls("34");
    for (const { id } of this.table.players) this.stake(id, 10);
    this.rolls(this.table.players.length > 1 ? "223 224" : "223 223");
  }

  /** What would happen, with nothing kept. */
  judge(action, entropy = null, table = this.table) {
    return decide(this.game, table, action, { now: this.now, chains: CHAINS, entropy });
  }

  act(action, entropy = null) {
    return this.keep(accepted(this.judge(action, entropy)));
  }

  /** Takes an action if the rules allow it. Gives its entry, or null. */
  attempt(action, entropy = null) {
    const decision = this.judge(action, entropy);
    return isRefusal(decision) ? null : this.keep(decision);
  }

  keep({ entry, table }) {
    this.table = table;
    if (entry) this.entries.push(entry);
    return entry;
  }

  /** A copy that can go its own way. */
  fork() {
    const { table, now, entries } = this;
    return Object.assign(new Sitting(table, 0), { table, now, entries: [...entries] });
  }

  sit = (name, by) => this.act({ type: "sit", name, by });
  comeBack = (by) => this.sit(this.player(by).name, by);
  move = (by, type, more) => this.act({ type, by, ...more });
  bet = (by, bets) => this.move(by, "bet", { bets });
  stake = (by, stake) => this.bet(by, { stake });
  call = (by, working) => this.move(by, "bet", { working });
  remove = (by, player) => this.move(by, "remove", { player });
  leave = (by) => this.remove(by, by);

  /** Throws these faces. At a fair table, knowing its secrets, it looks for entropy that gives them. */
  roll(dice, by = this.asker()) {
    if (!this.table.fair) return this.move(by, "roll", { dice });
    const { draws, pool } = this.table.fair;
    const facesWith = (entropy) =>
      firstFaces(CHAINS.link(draws), sha256(Buffer.from(pool, "hex"), entropy), dice.length);
    let attempt = 0;
    while (`${facesWith(`${attempt}`)}` !== `${dice}`) attempt++;
    return this.act({ type: "roll", by }, `${attempt}`);
  }

  /** Several throws, written as "34 66". Returns the last entry. */
  rolls(throws) {
    return throws
      .split(" ")
      .map((faces) => this.roll(faces === "out" ? faces : [...faces].map(Number)))
      .at(-1);
  }

  /** Who asks for the next throw. */
  asker(table = this.table) {
    const { thrower, banker } = this.game.turn(table);
    if (thrower !== "house" && !playerOf(table, thrower)?.computer) return thrower;
    return table.players.find(({ id, bets, computer }) => !computer && (bets.stake || id === banker))?.id ?? "p1";
  }

  wait(seconds) {
    this.now += seconds * 1000;
  }

  timeOut() {
    this.now = Math.max(this.now, deadlineOf(this.table));
    return this.act({ type: "time-out" });
  }

  get turn() {
    return this.game.turn(this.table);
  }

  /** Null when no clock runs. */
  get secondsLeft() {
    const deadline = deadlineOf(this.table);
    return deadline && (deadline - this.now) / 1000;
  }

  player = (id) => playerOf(this.table, id);
  /** One field of every player, by seat. */
  each = (field) => this.table.players.map((player) => player[field]);
  movesOf = (id) => movesOpenTo(this.game, this.table, this.player(id), this.now);
}

const opener =
  (game) =>
  ({ players = 1, dice = "entered", chips, clock, length, edition, underWay, ...rules } = {}) =>
    new Sitting({ game, dice, chips, clock, length, edition, rules }, players, underWay);

// Each takes the number of players, the table's settings and the game's rules. Dice are entered unless told.
export const craps = opener("craps");
export const casino = opener("casino-craps");
export const bowl = opener("chinchirorin");

export const resultsIn = (entry) => eventsOf(entry.events, "result");
export const throwersIn = (entry) => [...new Set(eventsOf(entry.events, "throw").map((event) => event.thrower))];
