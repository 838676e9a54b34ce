import { count } from "../../web/words/numbers.ts";

/** What only a terminal says. All else is the page's wording. */
export const prompts = {
  greeting: (name: string) => `Hello, ${name}.`,
  pickGame: (usual: string) => `Type "play" for ${usual}, a game's name or number, or "quit":`,
  goodbye: "Goodbye!",
  playOrQuit: 'Type "play" or "quit":',
  yesOrNo: (question: string) => `${question}? (Y/N)`,
  playAgain: "Play again",
  enterTo: (act: string) => `Press Enter to ${act}:`,
  sitDown: "sit down",
  comeBack: "come back",
  tryAgain: "try again",
  notUnderstood: (answer: string) => (answer ? `Sorry, I did not understand "${answer}".` : "Please type an answer."),
  notYet: 'There is nothing to answer yet. Type "quit" to leave.',
  company: (game: string, names: string) => (names ? `${game}, with ${names}.` : `${game}. Nobody is here yet.`),
  satDown: (name: string) => `${name} sits down.`,
  wentAway: (name: string) => `${name} is away.`,
  cameBack: (name: string) => `${name} is back.`,
  left: (name: string) => `${name} leaves the table.`,
  removed: "You no longer have a seat: another player freed it.",
  rebought: (does: string, chips: number) => `${does} ${count(chips)} fresh chips.`,
  standings: "The standings:",
  reconnected: "Connected again.",
  needsBrowser: (what: string, link: string) => `${what} cannot be played in a terminal. Open ${link} in a browser.`,
  enteredDice: "A table with real dice",
  outdated: "This table runs another version of Dicehall than this command. Update the older, or play in a browser.",
};
