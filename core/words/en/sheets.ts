import type { Who } from "../call.ts";
import { count, signed } from "../numbers.ts";
import { bowlGuide } from "./bowl-guide.ts";
import { casinoGuide } from "./casino-guide.ts";
import { counted, listed, person, subject } from "./grammar.ts";
import { refusals } from "./refusals.ts";
import { setup } from "./setup.ts";

/** What only a sheet or a refusal says. */
export const sheets = {
  clock: (seconds: number) =>
    `When others are waiting you have ${seconds} seconds. After that you are away until you come back.`,
  minimum: (chips: number) => `The minimum is ${count(chips)}.`,
  maximum: (chips: number) => `The maximum is ${count(chips)}.`,
  length: (rounds: number) => `The podium comes after ${counted(rounds, "round")}.`,
  noMoney: "Chips are for fun and worth nothing.",

  refusals,
  setup,
  bowl: bowlGuide,
  casino: casinoGuide,

  menu: {
    seat: "To change your name or to leave, tap your seat.",
    pace: "Pace",
    paces: { relaxed: "Relaxed", brisk: "Brisk", instant: "Instant" },
    sound: "Sound and vibration",
  },
  seat: {
    remove: (name: string) => `Remove ${name}`,
    banAndLock: "Ban and lock the room",
    removeOnly: (name: string) => `If removed, ${name} can sit down again.`,
    removeOrBan: (name: string) =>
      `If removed, ${name} can sit down again. A ban keeps them out until you lift it, and the lock keeps out anyone new.`,
  },
  leave: {
    title: "Leave the table",
    named: (name: string) => `${name} leaves the table`,
    kept: (name: string) => `${name} stays in the standings. To come back, add a player with the same name.`,
    yes: "Leave",
  },

  invite: {
    title: "Invite friends",
    intro: "Anyone with this link can watch or take a seat.",
    roomIntro:
      "This link always leads to your room, whichever game you go on to. Anyone with it can watch or sit down.",
    onThisPhone: (seats: number) => `This table is on this phone, so it has no link. Up to ${seats} can pass it round.`,
    lockedIntro:
      "The room is locked: anyone with this link can watch, but only those who have played here can sit down.",
    text: (game: string) => `Come and play ${game} with me`,
    link: "Link",
    copy: "Copy link",
    scanToPlay: "Scan to take a seat",
    scanToWatch: "Scan to watch. The room is locked.",
    code: "A QR code of the link",
  },
  move: {
    title: "Move my seat",
    keep: "If you keep the link, it also brings your seat back after this browser's data is cleared.",
    intro: "Open this link on your other device. Keep it to yourself: whoever has it plays as you.",
  },
  rename: { title: "Change my name", name: "New name", save: "Save" },
  add: { name: "Their name", intro: "They play from this phone. Tap a seat to act for it.", add: "Add" },

  computers: {
    intro: "A computer player throws the same fair dice as you, and banks in its turn. Only its stakes differ.",
    tempers: {
      steady: { name: "Steady", line: "Stakes the same small amount every round." },
      bold: { name: "Bold", line: "Stakes a fifth of its rack." },
      chaser: { name: "Chaser", line: "Stakes more the further behind it is." },
    },
  },

  room: {
    manage: "Manage the room",
    isOpen: "Anyone with the link can sit down.",
    isLocked: "Locked: only those who have played here can sit down.",
    score: "The score so far",
    player: "Player",
    won: "Matches won",
    wonOf: (won: string, played: string) => `${won} of ${played}`,
    net: "Net",
    matches: "Matches",
    noMatches: "The score starts at the first podium.",
    seeTable: "See its table",
    strike: "Strike out",
    strikeWhy: "This takes the match out of the score for good, with any more play at its table.",
    people: "Who has played here",
    ban: "Ban",
    unban: "Lift the ban",
    banWhy:
      "A ban keeps out their phone and everyone on it. Lock the room as well, or they can come back from another.",
    abandoned: (game: string) => `${game}, abandoned`,
    wonBy: (game: string, winners: readonly string[]) => `${game}, won by ${listed(winners)}`,
    name: "Room name",
    rename: "Rename",
    lock: "Lock",
    unlock: "Unlock",
    delete: "Delete the room",
    deleteWhy: "This deletes the room, its score and all its tables, for everyone. It cannot be undone.",
    deleteYes: "Delete",
  },

  standings: {
    title: "Standings",
    view: "Show",
    views: { match: "Match", score: "Score", rounds: "Rounds", dice: "Dice" },
    podium: "Podium",
    host: "host",
    owner: "owner",
    rack: (chips: string) => `${chips} chips`,
    staked: (chips: string) => `${chips} in play`,
    unplaced: "has not played",
    noMatch: "Nobody has had a result yet, so this is no match.",
    change: "Change game or rules",
    settleUp: "Settle up",
    pays: (from: Who, to: Who, chips: number) => `${subject(from)} pays ${person(to)} ${count(chips)}`,
    call: "Call the podium",
    rematch: (hasChips: boolean): string => (hasChips ? "Rematch with fresh chips" : "Rematch"),
    abandoned: "This match ended before half of its rounds, so nobody wins it. Its chips still count.",
    struck: "This match was struck out, so nothing more at this table counts towards the score. A rematch will.",
    copy: "Copy the result",
    summary: (game: string, rounds: number) => `${game} at Dicehall, after ${counted(rounds, "round")}`,
  },

  story: {
    changes: (times: number) =>
      `The lead ${times > 0 ? `changed hands ${times > 1 ? `${count(times)} times` : "once"}` : "never changed hands"}.`,
    forGood: (leader: Who, round: number) => `${subject(leader)} took it for good in round ${count(round)}.`,
    level: (winners: readonly Who[]) => `It ended in a tie between ${listed(winners.map(person))}.`,
    behind: (gap: number, winners: readonly Who[]) =>
      `You finished ${count(gap)} behind ${listed(winners.map(person))}.`,
    led: (round: number) => `You last led in round ${count(round)}.`,
    bestRound: (chips: number) => `Your best round won ${count(chips)}.`,
    moments: {
      comeback: "Comeback",
      hand: "Best hand",
      roll: "Longest roll",
      win: "Biggest win",
      streak: "Hot streak",
    },
    cameBack: (player: Who, low: number, end: number) =>
      `${subject(player)} climbed from ${signed(low)} to ${signed(end)}.`,
    threw: (player: Who, hand: string) => `${subject(player)} threw ${hand}.`,
    rolled: (player: Who, throws: number) => `${subject(player)} held the dice for ${counted(throws, "throw")}.`,
    won: (player: Who, chips: number) => `${subject(player)} won ${count(chips)} in one round.`,
    streak: (player: Who, rounds: number) => `${subject(player)} won ${count(rounds)} rounds without a loss.`,
    share: "Share as a picture",
    join: "Play the next match",
    saved: "The picture is in your downloads.",
  },

  history: {
    reading: "Reading the record",
    round: (first: number, last = first) =>
      last > first ? `Rounds ${count(first)} to ${count(last)}` : `Round ${count(first)}`,
    replay: "Replay",
    replayRound: (round: number) => `Replay round ${round}`,
    again: "Replay again",
    retry: "Try again",
    older: "Older rounds",
    noRound: "This table has no such round.",
    scores: "The scores, throw by throw",
    afterThrows: (throws: number) => `Throw ${throws}`,
    line: (name: string, now: string, high: string, low: string) =>
      `${name}: now ${now}, highest ${high}, lowest ${low}`,
    throws: "Thrown, against what fair dice average",
    key: "Bars are what was thrown. The white marks, and the figures in brackets, are what was expected.",
    tooFew: (throws: number) => `With ${counted(throws, "throw")} it is too early to compare.`,
    ordinary: (throws: number, times: number) =>
      `This is ordinary: in ${count(throws)} throws, fair dice stray this far or further about ${times} times in 100.`,
    unusual: (throws: number) =>
      `This is unusual: in ${count(throws)} throws, fair dice stray this far less than once in 100. It does happen, to about one table in a hundred.`,
  },

  proof: {
    title: "Are the dice fair?",
    checked: [
      "Before this throw, the table sealed its secret number, and could not change it afterwards.",
      "It has now shown that number, and your device found that it fits the seal.",
      "Your device then worked out the dice and the payouts for itself, and got the same.",
    ],
    mine: "Your device added fresh randomness to this throw, so the table could not have chosen it.",
    theirs:
      "Your own randomness was not in this throw, as far as this page saw. You know that it fits the record; only the device that asked for it knows that the table did not choose it.",
    nobodys: "No player's randomness was in this throw, so the server could have known it beforehand.",
    noThrow: "Every throw is checked by your device as it lands, and gets a tick.",
    limits:
      "No player can foresee a throw. What this cannot prove: a server can refuse a request after seeing its result, and can choose the throws of a seat or a page that it controls.",
    entered:
      "This table uses real dice, entered by hand, so there is no proof of the throws. The payouts can still be checked.",
    onThisPhone:
      "This table is kept on this phone, which throws the dice. Its record can be checked, but proves nothing against the phone's owner.",
    numbers: "Show the numbers",
    seal: "Seal: the SHA-256 of the secret",
    link: "Secret",
    pool: "Pool of earlier randomness",
    entropy: "Thrower's randomness",
    none: "none",
    checkAll: "Check the whole table",
    allWell: (entries: number, throws: number) =>
      `All ${count(entries)} entries check out: ${counted(throws, "throw")} and every payout.`,
    download: "Download the record",
  },
};

export type SheetWords = typeof sheets;
