import { setTimeout as sleep } from "node:timers/promises";
import { readLink } from "../../core/client/link.ts";
import { SET_NAMES } from "../../core/games/chinchirorin/sets.ts";
import { GAMES } from "../../core/games/index.ts";
import { atTable, type GameId, isFinished, type Table } from "../../core/table/table.ts";
import { isolated, marked } from "../../core/words/call.ts";
import { listed } from "../../core/words/en/grammar.ts";
import { en as words } from "../../core/words/en/index.ts";
import { Failure, WrongCall } from "../failure.ts";
import { chinchirorin } from "./games/chinchirorin.ts";
import { craps } from "./games/craps.ts";
import type { TerminalGame } from "./games/game.ts";
import { either, isNo, isYes, plain, QUIT, yesOrNo } from "./question.ts";
import { Sitting } from "./sitting.ts";
import { Terminal } from "./terminal.ts";
import { type Alone, Guest, giveBackSeat, linkTo, openAlone, type Visit, visit } from "./visit.ts";

/** The games that a terminal can play. The first is the one that "play" starts. */
const TERMINAL_GAMES: ReadonlyMap<GameId, TerminalGame> = new Map([
  ["craps", craps],
  ["chinchirorin", chinchirorin],
]);

/** How long a player who is leaving waits for the server. If it never hears, the table's clock finds them gone. */
const LEAVING_MS = 2000;

type Flags = Partial<Record<"set" | "seed", string>>;

export async function playAlone({ set: typed, seed }: Flags): Promise<void> {
  const set = SET_NAMES.find((name) => name === plain(typed ?? ""));
  if (typed && !set) throw new WrongCall(`"${typed}" is not a rule set. Choose from ${SET_NAMES.join(", ")}.`);
  await new Evening().run({ set, seed });
}

export async function playAt(pasted: string, flags: Flags): Promise<void> {
  const [flag] = Object.keys(flags);
  if (flag) throw new WrongCall(`--${flag} is for playing alone. A table at a link has its own rules and dice.`);
  const link = readLink(pasted);
  if (link === null)
    throw new WrongCall(`"${pasted}" is not a table's link or a room's, which ends in /t/ or /r/ and 12 characters.`);
  // A link that leads nowhere is reported before the player is asked anything.
  const invitation = await visit(link);
  playable(invitation);
  await new Evening().run(invitation);
}

/** The terminal's side of a table's game, or the name of what it cannot play there. */
function gameOf({ game, dice }: Table): TerminalGame | string {
  const played = TERMINAL_GAMES.get(game) ?? words.games[game].name;
  return typeof played === "string" || dice === "fair" ? played : "A table with real dice";
}

const needsBrowser = (what: string, link: string): string =>
  `${what} cannot be played in a terminal. Open ${link} in a browser.`;

function playable(place: Visit): TerminalGame {
  const game = gameOf(place.table);
  if (typeof game === "string") throw new Failure(needsBrowser(game, linkTo(place)));
  return game;
}

/** One run of the command, from the welcome to the goodbye. With no invitation it is spent at a table in memory. */
class Evening {
  readonly #terminal = new Terminal(() => void this.#end().then(() => process.exit(0)));
  readonly #guest = new Guest(this.#terminal);
  #sitting: Sitting | undefined;
  /** A rematch that has seated the player, and that they have not gone to. */
  #rematch: Visit | undefined;
  #ending: Promise<void> | undefined;

  async run(start: Visit | Alone): Promise<void> {
    try {
      this.#terminal.say(`${words.welcome}!`);
      if ((await this.#guest.askName()) !== QUIT) {
        this.#terminal.say(`Hello, ${isolated(this.#guest.name)}.`);
        let place = await ("table" in start ? this.#invite(start) : this.#openAlone(start));
        while (place !== QUIT) place = await this.#playAt(place);
      }
    } finally {
      await this.#end();
    }
    // Neither a pipe that is still open nor a socket that is slow to close should hold up the exit.
    process.exit(0);
  }

  async #invite(invitation: Visit): Promise<Visit | typeof QUIT> {
    const { table, origin } = invitation;
    const company = listed(atTable(table).map((player) => marked(words, player)));
    this.#terminal.say(words.games[table.game].name + (company ? `, with ${company}.` : ". Nobody is here yet."));
    if (table.clock > 0) this.#terminal.say(`While others wait, you have ${table.clock} seconds for each move.`);
    if ((await this.#terminal.ask(either('Type "play" or "quit":', true))) === QUIT) return QUIT;
    // Much may have happened while the player typed their name.
    return origin ? visit({ origin, id: table.id }) : invitation;
  }

  async #openAlone(alone: Alone): Promise<Visit | typeof QUIT> {
    const game = alone.set ? "chinchirorin" : await this.#pickGame();
    return game === QUIT ? QUIT : openAlone(game, alone, this.#guest);
  }

  #pickGame(): Promise<GameId | typeof QUIT> {
    const ids = [...TERMINAL_GAMES.keys()];
    const games = ids.map((id) => words.games[id]);
    this.#terminal.say(...games.map(({ name, line }, index) => `  ${index + 1}. ${name}: ${line}`));
    return this.#terminal.ask({
      prompt: `Type "play" for ${games[0]?.name}, a game's name or number, or "quit":`,
      read(answer) {
        if (isNo(answer)) return QUIT;
        const named = answer.replace(/^play\s+/, "");
        const isNamed = (id: GameId, index: number): boolean =>
          named === `${index + 1}` || (named.length > 1 && id.startsWith(named));
        return isYes(answer) ? ids[0] : ids.find(isNamed);
      },
    });
  }

  /** Plays at one table, and gives the rematch that the player follows the others to. */
  async #playAt(place: Visit): Promise<Visit | typeof QUIT> {
    const game = playable(place);
    const sitting = new Sitting(this.#terminal, this.#guest, game, place);
    this.#sitting?.close();
    this.#sitting = sitting;
    this.#terminal.say(game.introduce(place.table));
    let id = await sitting.play();
    while (id !== QUIT && place.origin) {
      const rematch = await visit({ origin: place.origin, id });
      this.#rematch = rematch;
      const follows = await this.#offer(rematch);
      if (follows === QUIT || (!follows && isFinished(sitting.table))) break;
      this.#rematch = undefined;
      if (follows) return visit({ origin: place.origin, id });
      await giveBackSeat(rematch, this.#guest.token);
      id = await sitting.play();
    }
    return QUIT;
  }

  /** Whether the player follows the others to a rematch. */
  async #offer(rematch: Visit): Promise<boolean | typeof QUIT> {
    const opened = `A new match of ${words.games[rematch.table.game].name} has opened.`;
    const game = gameOf(rematch.table);
    if (typeof game !== "string") return this.#terminal.ask(yesOrNo(`${opened} ${words.follow}`, true, false));
    // With the token, the browser is the same player: a member of a locked room, or its owner.
    this.#terminal.say(opened, needsBrowser(game, `${linkTo(rematch)}#seat=${this.#guest.token}`));
    return false;
  }

  #end(): Promise<void> {
    this.#ending ??= this.#sayGoodbye();
    return this.#ending;
  }

  async #sayGoodbye(): Promise<void> {
    this.#terminal.stop();
    const sitting = this.#sitting;
    const { name, token } = this.#guest;
    const leaving = Promise.all([sitting?.leave(), this.#rematch && giveBackSeat(this.#rematch, token)]);
    const [me] = await Promise.race([leaving, sleep(LEAVING_MS, [sitting?.me])]);
    const net = sitting && me && GAMES[sitting.table.game].usesChips ? me.net : null;
    const tally = me && me.wins + me.losses > 0 ? [words.tally(me.wins, me.losses, net)] : [];
    await this.#terminal.print(...tally, name ? words.goodbye(isolated(name)) : "Goodbye!");
  }
}
