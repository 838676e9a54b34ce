import { GAMES } from "../../core/games/index.ts";
import { PROTOCOL, type TableReply, tableIn } from "../../core/protocol/messages.ts";
import { atTable, type GameId, playerOf, type Table } from "../../core/table/table.ts";
import { listed } from "../../core/words/en/grammar.ts";
import { en as words } from "../../core/words/en/index.ts";
import { Failure, WrongCall } from "../failure.ts";
import { apiOf, type Link, readLink } from "../link.ts";
import { accepted, notDicehall, request } from "../request.ts";
import { startServer } from "../server.ts";
import type { TerminalGame } from "./games/game.ts";
import { TERMINAL_GAMES } from "./games/index.ts";
import { Guest } from "./guest.ts";
import { either, isNo, isYes, QUIT } from "./question.ts";
import { Seat } from "./seat.ts";
import { Sitting } from "./sitting.ts";
import { Terminal } from "./terminal.ts";
import { prompts } from "./words.ts";

export async function play(pasted: string | undefined): Promise<void> {
  const link = pasted === undefined ? undefined : readLink(pasted);
  if (link === null) throw new WrongCall(`"${pasted}" is not a table's link, which ends in /t/ and 12 characters.`);
  // A link that leads nowhere is reported before the player is asked anything.
  const invitation = link && (await visit(link));
  await new Evening(invitation).run();
}

interface Visit {
  readonly link: Link;
  readonly table: Table;
  readonly game: TerminalGame;
}

async function visit(link: Link): Promise<Visit> {
  const { table = notDicehall(link.origin) } = accepted(await request<Partial<TableReply>>(apiOf(link)));
  if (table.protocol !== PROTOCOL) throw new Failure(prompts.outdated);
  const game = TERMINAL_GAMES.get(table.game);
  if (game && table.dice === "fair") return { link, table: tableIn(table), game };
  const what = game ? prompts.enteredDice : words.games[table.game].name;
  throw new Failure(prompts.needsBrowser(what, `${link.origin}/t/${link.id}`));
}

/** From the welcome to the goodbye. With no invitation it is spent alone, on a server of its own. */
class Evening {
  readonly #terminal = new Terminal(() => void this.#interrupt());
  readonly #guest = new Guest(this.#terminal);
  readonly #invitation: Visit | undefined;
  #sitting: Sitting | undefined;
  #ending: Promise<void> | undefined;

  constructor(invitation: Visit | undefined) {
    this.#invitation = invitation;
  }

  async run(): Promise<void> {
    try {
      this.#terminal.say(`${words.welcome}!`);
      if ((await this.#guest.askName()) !== QUIT) {
        this.#terminal.say(prompts.greeting(this.#guest.name));
        await (this.#invitation ? this.#join(this.#invitation) : this.#playAlone());
      }
    } finally {
      await this.#end();
    }
    // Neither a pipe that is still open nor a socket that is slow to close should hold up the exit.
    process.exit(0);
  }

  async #join({ link, table }: Visit): Promise<void> {
    const names = listed(atTable(table).map((player) => player.name));
    this.#terminal.say(prompts.company(words.games[table.game].name, names));
    if (table.clock > 0) this.#terminal.say(prompts.clock(table.clock));
    if ((await this.#terminal.ask(either(prompts.playOrQuit, true))) !== QUIT) await this.#sit(link);
  }

  async #playAlone(): Promise<void> {
    const game = await this.#pickGame();
    if (game === QUIT) return;
    const { origin } = await startServer({ env: { RATE_LIMITS: "off" } });
    const { table } = accepted(await request<TableReply>(`${origin}/api/tables`, { method: "POST", body: { game } }));
    await this.#sit({ origin, id: table.id });
  }

  #pickGame(): Promise<GameId | typeof QUIT> {
    const ids = [...TERMINAL_GAMES.keys()];
    const games = ids.map((id) => words.games[id]);
    this.#terminal.say(...games.map(({ name, line }, index) => `  ${index + 1}. ${name}: ${line}`));
    return this.#terminal.ask({
      prompt: prompts.pickGame(games[0]?.name ?? ""),
      read(answer) {
        if (isNo(answer)) return QUIT;
        const named = answer.replace(/^play\s+/, "");
        const isNamed = (id: GameId, index: number): boolean =>
          named === `${index + 1}` || (named.length > 1 && id.startsWith(named));
        return isYes(answer) ? ids[0] : ids.find(isNamed);
      },
    });
  }

  /** A rematch keeps every player's token. */
  async #sit(link: Link, token?: string): Promise<void> {
    const { table, game } = await visit(link);
    const seat = new Seat(link, token);
    this.#terminal.say(game.introduce(table));
    this.#sitting = new Sitting(this.#terminal, this.#guest, game, seat, table);
    const id = await this.#sitting.run();
    if (id) await this.#sit({ ...link, id }, seat.token);
  }

  /** Alone there is no seat to give back, and no time to: Miniflare exits on the same signal. */
  async #interrupt(): Promise<void> {
    const ending = this.#end();
    if (this.#invitation) await ending;
    process.exit(0);
  }

  #end(): Promise<void> {
    this.#ending ??= this.#sayGoodbye();
    return this.#ending;
  }

  async #sayGoodbye(): Promise<void> {
    this.#terminal.stop();
    const sitting = this.#sitting;
    const table = (this.#invitation && (await sitting?.seat.leave())) ?? sitting?.table;
    const me = table && playerOf(table, sitting?.seat.id);
    const tally =
      me && me.wins + me.losses > 0 && words.tally(me.wins, me.losses, GAMES[table.game].usesChips ? me.net : null);
    const { name } = this.#guest;
    await this.#terminal.print(...(tally ? [tally] : []), name ? words.goodbye(name) : prompts.goodbye);
  }
}
