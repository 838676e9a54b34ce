import { afterDraw, startFair } from "./chains.ts";
import { follows } from "./editions.ts";
import type { Game } from "./game.ts";
import type { Entry, Event, Result, Throw } from "./log.ts";
import { type Account, type Claim, type Player, type Settings, type Table, withPlayer } from "./table.ts";

/** The table before its opening entry. */
export function emptyTable(game: Game, id: string, settings: Settings): Table {
  return {
    id,
    ...settings,
    seq: 0,
    time: 0,
    throws: 0,
    rounds: 0,
    host: null,
    players: [],
    play: game.start,
    wait: null,
    fair: settings.dice === "fair" ? startFair(id) : null,
    lastThrow: null,
    undo: null,
    podium: false,
    rematch: null,
  };
}

export function applyEntry(game: Game, table: Table, entry: Entry): Table {
  return applyEvents(game, begin(table, entry), entry.events);
}

export const begin = (table: Table, { seq, time }: Pick<Entry, "seq" | "time">): Table => ({ ...table, seq, time });

export function applyEvents(game: Game, table: Table, events: readonly Event[]): Table {
  return events.reduce((state, event) => game.apply(book(state, event), event), table);
}

function book(table: Table, event: Event): Table {
  switch (event.type) {
    case "sealed":
      return { ...table, fair: table.fair && { ...table.fair, anchors: [...table.fair.anchors, event.commitment] } };
    case "draw":
      return { ...table, fair: table.fair && afterDraw(table.fair, event) };
    case "joined": {
      const { type, player: id, name, chips, ...marks } = event;
      const player: Player = { id, name, status: "seated", ...newAccount(table, chips), ...marks };
      return { ...table, players: [...table.players, player] };
    }
    case "claimed":
      return { ...table, claims: [...(table.claims ?? []), event.claim] };
    case "answered":
      return answered(table, event.claim);
    case "returned":
      return withPlayer(table, event.player, (player) => ({ ...back(player), name: event.name }));
    case "renamed":
      return withPlayer(table, event.player, () => ({ name: event.name }));
    case "back":
      return withPlayer(table, event.player, back);
    case "excused":
      return withPlayer(table, event.player, () => ({ excused: true }));
    case "banned":
    case "unbanned":
      return withPlayer(table, event.player, () => ({ banned: event.type === "banned" }));
    case "room":
      return { ...table, room: event.room };
    case "away":
      return withPlayer(table, event.player, () => ({ status: "away", awaySince: table.seq }));
    case "left":
      return withPlayer(table, event.player, () => ({ status: "left" }));
    case "host":
      return { ...table, host: event.player };
    case "rebuy":
      return withPlayer(table, event.player, (player) => handedUpTo(player, player.handed + event.chips));
    case "bet":
      return withPlayer(table, event.player, (player) => ({
        chips: player.chips - event.cost,
        ...(event.amount > 0 ? { bets: { ...player.bets, [event.bet]: event.amount } } : takenDown(player, event.bet)),
      }));
    case "working":
      return withPlayer(table, event.player, ({ working }) => ({
        working: event.working === null ? without(working, event.bet) : { ...working, [event.bet]: event.working },
      }));
    case "ready":
      return withPlayer(table, event.player, () => ({ ready: event.ready }));
    case "throw":
      return { ...counted(table), podium: false, undo: table.fair ? null : checkpoint(table, event) };
    case "result":
      return withPlayer(table, event.player, (player) => settled(player, event));
    case "undone":
      return undone(counted(table));
    case "round-over":
      return { ...table, rounds: table.rounds + 1 };
    case "wait":
      return { ...table, wait: event.wait };
    case "podium":
      return { ...table, podium: true, ...(follows(table, "timeToReadPodium") && { podiumTime: table.time }) };
    case "rematch":
      return { ...table, rematch: event.table };
    default:
      return table;
  }
}

function answered(table: Table, claim: Claim): Table {
  const claims = (table.claims ?? []).map((each) => (each.id === claim.id ? claim : each));
  const handedOver = ({ phone, ...player }: Player): Player => ({ ...player, claim: claim.id });
  const players = table.players.map((each) =>
    claim.granted && each.person === claim.person ? handedOver(each) : each,
  );
  return { ...table, claims, players };
}

const back = ({ excused }: Player): Partial<Player> => ({ status: "seated", ...(excused && { excused: false }) });

function newAccount(table: Table, chips: number): Account {
  const counted = follows(table, "takingPart") && { results: 0 };
  return { chips, bets: {}, working: {}, ready: false, net: 0, handed: chips, wins: 0, losses: 0, ...counted };
}

function handedUpTo(account: Account, handed: number): Account {
  return { ...account, chips: account.chips + handed - account.handed, handed };
}

function without<V>(record: Readonly<Record<string, V>>, key: string): Readonly<Record<string, V>> {
  if (!(key in record)) return record;
  const { [key]: _, ...rest } = record;
  return rest;
}

export function takenDown(account: Account, bet: string): Pick<Account, "bets" | "working"> {
  return { bets: without(account.bets, bet), working: without(account.working, bet) };
}

function settled(account: Account, { bet, stays, net, paid = 0 }: Result): Partial<Account> {
  const gone = bet !== undefined && !stays;
  const counted = account.results !== undefined && { results: account.results + 1 };
  return { chips: account.chips + paid, net: account.net + net, ...counted, ...(gone && takenDown(account, bet)) };
}

function counted(table: Table): Table {
  return { ...table, throws: table.throws + 1, lastThrow: { seq: table.seq, time: table.time } };
}

function checkpoint({ play, rounds, players }: Table, { thrower }: Throw): Table["undo"] {
  const accounts = players.map(
    ({ id, name, status, awaySince, excused, computer, banned, person, phone, claim, was, ...account }) => account,
  );
  return { thrower, play, rounds, accounts };
}

/** Seats and rebuys outlast an undo: only the throw, its results and the bets since are taken back. */
function undone(table: Table): Table {
  if (!table.undo) return table;
  const { play, rounds, accounts } = table.undo;
  const players = table.players.map((player, seat) => ({
    ...player,
    ...handedUpTo(accounts[seat] ?? newAccount(table, 0), player.handed),
  }));
  return { ...table, play, rounds, players, podium: false, undo: null };
}
