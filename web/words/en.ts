import { catalogue } from "../games/en.ts";
import type { Who } from "../stage/call.ts";
import { listed, owner } from "./english.ts";
import { signed } from "./numbers.ts";

/** The wording of the front page and of every table. Each other language must have this type. */
const en = {
  games: catalogue,
  welcome: "Welcome to Dicehall",
  tagline: "Dice with friends, at a link. No account, no install, no real money.",
  yourName: "Your name",
  suggestions: {
    first: ["Lucky", "Bold", "Merry", "Sly", "Calm", "Swift"],
    second: [" Fox", " Crane", " Otter", " Tiger", " Hare", " Owl"],
  },
  pickGame: "Pick a game to open a table",
  houseRules: "House rules",
  recent: "Your recent tables",
  home: "Front page",
  loading: "Finding the table…",
  close: "Close",
  language: "Language",

  rules: "Rules",
  invite: "Invite",
  menu: "Menu",
  react: "React",
  seats: "Players",
  away: "away",
  left: "left",
  offline: "offline",
  ready: "ready",
  emptySeat: "Invite a friend",
  addPlayer: "Add a player",
  watching: (count: number, more: boolean) => `${count}${more ? "+" : ""} watching`,
  secondsLeft: (seconds: number) => `${seconds} s`,
  record: (wins: number, losses: number) => `${wins} won, ${losses} lost`,

  sitDown: "Sit down",
  watchOrSit: "You are watching. Sit down to play.",
  unseated: "You are no longer seated. Your chips are kept: sit down to play on.",
  wereAway: "The clock ran out, so the table went on without you.",
  back: "I'm back",
  skip: "Skip ahead",
  waitingFor: (names: readonly string[]) => `Waiting for ${listed(names)}`,
  waitingForMany: (players: number) => `Waiting for ${players} players`,
  goOnWithout: (name: string) => `Go on without ${name}`,
  yourTurn: "Your turn",
  rebuy: "Take fresh chips",
  quit: "Quit",
  goodbye: (name: string) => `Goodbye, ${name}!`,
  tally: (wins: number, losses: number, net: number | null) =>
    `You won ${wins} and lost ${losses}${net === null ? "" : `, for a net of ${signed(net)} chips`}.`,
  backToTable: "Back to the table",
  movedOn: "Everyone has moved on to a rematch.",
  follow: "Join them",

  die: (face: number) => `A ${face}`,
  enterThrow: (thrower: Who) => `Tap the faces of ${owner(thrower)} throw`,
  enter: "Enter dice",
  dieOut: "Die out",
  erase: "Erase",
  undoThrow: "Undo throw",
  undone: "The last throw was undone.",
  realDice: "Real dice",
  checked: "This throw was checked. See how",
  checkFailed: "A check has failed. See why",

  faults: {
    order: "an entry is missing or out of order",
    link: "the revealed link is not the one that the table sealed",
    dice: "the dice are not the ones that the proof gives",
    turn: "someone acted out of turn",
    payout: "a payout is not what the rules pay",
    events: "an entry is not what the rules give",
    entropy: "the throw did not use the randomness that your device sent",
  },
  alarm: (fault: string, seq: number) => `Check failed at entry ${seq}: ${fault}. Do not trust this table.`,
  reconnecting: "Connection lost. Reconnecting… Your seat and chips are safe.",
  unreachable: "The table could not be reached. Check your connection, then try again.",
  outdated: "Dicehall has been updated. Reload to play on: your seat is kept.",
  notLoaded: "Part of the page could not be loaded. Check your connection, then reload.",
  reload: "Reload",
  noTable: "There is no table here",
  noTableWhy: (days: number) =>
    `The link may be mistyped or cut short. A table is also deleted after ${days} days without play.`,
  openTable: "Open a new table",
};

export default en;

export type Words = typeof en;
