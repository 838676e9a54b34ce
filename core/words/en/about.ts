export const about = {
  title: "About Dicehall",
  money: {
    title: "No money",
    text: "Chips are only a score. They cannot be bought, sold or cashed in, and nothing here costs anything.",
  },
  stored: {
    title: "What is stored",
    none: "There are no accounts, adverts or analytics.",
    server: "On the server",
    onServer: (days: number) =>
      `For a table with a link: its room's name, the players' names, and every bet, throw and score with its time. Anyone with the link can read them. They are deleted ${days} days after the last play, or when the room's owner deletes the room. The host's backups and logs of errors may last longer.`,
    device: "In this browser",
    onDevice:
      "Your name and choices, your seats, your latest tables on this phone, your progress and strategies, and a copy of this page for when there is no signal. They stay until you clear this site's data. Safari clears them after seven days without a visit.",
    cookie:
      "So that you do not lose your seat that way, each room that you sit in keeps a copy of it in a cookie. The cookie holds nothing else, and goes when you forget the room or 400 days after your last visit.",
  },
  source: {
    title: "The source",
    text: "Dicehall is free software under the MIT licence, and anyone may host it.",
    unknown: "This site's host has not said where its source is kept: ask them for it.",
  },
};

export type AboutWords = typeof about;
