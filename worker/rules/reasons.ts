import { type Reasons, refuser } from "./refusal.ts";

/** Why any table may refuse an action. Each game keeps its own reasons in its folder. */
export const TABLE_REASONS = {
  unknownRule: ["invalid", 'This game has no rule "{rule}". Its rules are: {known}.'],
  badRule: ["invalid", 'The rule "{rule}" must be one of: {values}.'],
  unknownBet: ["invalid", 'This game has no bet "{bet}".'],
  badAmount: ["invalid", "A bet is a whole number of chips, from 0 to {most}."],
  fairDice: ["invalid", "This table throws its own dice: send none."],
  enteredDice: ["invalid", "This table uses real dice: enter one throw at a time."],
  badDice: ["invalid", "A throw here is {count} dice, each from 1 to 6."],
  noDieOut: ["invalid", "A die that goes out does not count here: throw again."],
  fairUndo: ["invalid", "Only a throw of real dice can be undone."],
  noPlayer: ["not-found", "There is no such player at this table."],
  notSeated: ["forbidden", "You have left this table. Sit down again to play."],
  hostOnly: ["forbidden", "Only the host can do that."],
  notOverdue: ["forbidden", "Only the host can remove {name}, until the table has waited two minutes for them."],
  notYourThrow: ["forbidden", "Only the host or the thrower can undo a throw."],
  stale: ["stale", "The dice were thrown first. Look at the table and try again."],
  notDue: ["stale", "No deadline has passed."],
  notYourTurn: ["not-your-turn", "It is {name}'s turn to throw."],
  shortRack: ["bet-refused", "That takes {cost} chips, and your rack holds {chips}."],
  noChips: ["rebuy-refused", "This game is played without chips."],
  richEnough: ["rebuy-refused", "You can rebuy when your rack and bets come to less than {chips}."],
  nothingToUndo: ["nothing-to-undo", "Only the last throw can be undone, and only once."],
  nameTaken: ["name-taken", "Someone here is already called {name}. Choose another name."],
  tableFull: ["table-full", "All {seats} seats are taken. You can watch, and sit down when one is free."],
  tooManyPlayers: ["table-full", "This table has had its {most} players. Open a new one."],
  tableClosed: ["table-closed", "This table's log is full. It can still be read; open a new table to play on."],
} as const satisfies Reasons;

export const refuse = refuser(TABLE_REASONS);
