import type { LESSONS, LessonId } from "../../lessons.ts";

export interface Quiz {
  readonly ask: string;
  readonly right: string;
  readonly wrong: readonly (readonly [answer: string, whyNot: string])[];
  readonly why: string;
}

export type LessonWords = {
  readonly [Id in LessonId]: {
    readonly name: string;
    readonly line: string;
    /** At most four lines on a small phone. */
    readonly says: Readonly<Record<keyof (typeof LESSONS)[Id], string>>;
    readonly quiz: readonly Quiz[];
  };
};

export const lessons: LessonWords = {
  pass: {
    name: "The pass line",
    line: "The one bet that is the whole game",
    says: {
      welcome:
        "Craps looks busy, but it is one game: the Pass Line. You have 300 chips, and these dice follow a script.",
      firstBet: "Tap the Pass Line, which is lit, to bet 10. That is this table's minimum.",
      comeOut: "The black puck says OFF, so this throw is a come-out. A 7 or an 11 wins at once. Roll!",
      natural:
        "A winner. The slip by the dice is your receipt: 10 × 1:1 = +10. You get your stake back, and as much again.",
      secondBet: "Your chips are back in your rack. Bet the Pass Line again.",
      craps: "A come-out can lose at once, too. The 2, 3 and 12 are called craps. Roll.",
      thirdBet: "Craps, and the receipt says −10. Still, a come-out wins twice as often as it loses. Bet again.",
      setPoint: "Most come-outs do neither. A 4, 5, 6, 8, 9 or 10 becomes the point. Roll.",
      pointOn:
        "The point is 6, and the white puck marks it. You now need another 6 before a 7. Until then your bet must stay.",
      otherTotal: "No other total matters now, not even an 11 or craps. Roll.",
      makePoint: "No receipt, because nothing was settled. The shooter just keeps throwing.",
      pointMade: "The 6 came before a 7, so the receipt says +10. The puck goes OFF, and a new game begins.",
      lastBet: "One more game. Bet the Pass Line.",
      newPoint: "Roll the come-out.",
      sevenOut: "The point is 9. The 7 that won on the come-out is now the one total that loses. Roll.",
      lost: "Seven out: −10, and the dice go to the next shooter. On average the line costs 1.4 of every 100 that you bet.",
    },
    quiz: [
      {
        ask: "The point is 8, and the shooter rolls an 11. What happens to your line bet?",
        right: "Nothing",
        wrong: [
          ["It wins", "An 11 wins only on the come-out, and a point is on."],
          ["It loses", "With a point on, only a 7 loses it."],
        ],
        why: "With a point on, only the point and the 7 settle it.",
      },
    ],
  },
  odds: {
    name: "Odds",
    line: "The bet with no house edge",
    says: {
      welcome:
        "Every bet in a casino pays a little less than is fair, except one. It is called odds, and it backs a line bet.",
      line: "So start on the Pass Line, with 10.",
      setFour: "Odds need a point. Roll the come-out.",
      ways: "The point is 4. Three throws make a 4 and six make a 7, so it is 2 to 1 against you. Yet the line pays only 1:1.",
      takeOdds: "Odds pay the true 2:1. Tap Odds to add 20. In a casino you put them just behind your line bet.",
      wait: "They win and lose with the line: a 4 before a 7. Roll.",
      makeFour: "Nothing yet. Unlike the line bet, odds may come down between throws. Roll again.",
      paid: "Two receipts. The odds pay 20 × 2:1 = +40, and the line its usual +10.",
      prices: "The likelier the point, the less odds pay: 2:1 on a 4 or 10, 3:2 on a 5 or 9, and 6:5 on a 6 or 8.",
      lineAgain: "Now for the catch. Bet the Pass Line again.",
      setEight: "Roll the come-out.",
      fullOdds:
        "This table allows 3, 4 or 5 times your line bet, by the point. On an 8 it is 5. Tap Odds for the full 50.",
      sevenOut: "An 8 would win you 70. Roll.",
      lost: "Seven out. The receipts say −50 and −10: one throw took a fifth of what you came with.",
      swings:
        "Odds cost nothing on average, but they widen the swings. Take only as much as you could lose several times over.",
    },
    quiz: [
      {
        ask: "You have 10 in odds, and the point of 5 rolls. What do the odds win?",
        right: "15",
        wrong: [
          ["10", "That is 1:1, which the line pays. Odds pay more, since a 5 is less likely than a 7."],
          ["20", "That is 2:1, which odds pay on a 4 or 10. A 5 is easier to roll."],
        ],
        why: "Four throws make a 5 and six make a 7, so odds on it pay 3:2.",
      },
    ],
  },
  place: {
    name: "The 6 and 8",
    line: "Pick your own numbers",
    says: {
      welcome:
        "You need not wait for the point. A place bet picks a number, and wins each time that it rolls before a 7.",
      line: "In a casino the shooter needs a line bet. Put 10 on the Pass Line.",
      setFive: "Roll the come-out.",
      six: "The point is 5. After the 7, the likeliest totals are 6 and 8. Tap the 6 to place it for 12.",
      eight: "Why 12, and not 10? These two pay 7 for every 6, so bet in sixes. Place the 8 too.",
      hitEight: "Ten throws in 36 make a 6 or an 8. Six make a 7, which takes everything. Roll.",
      paid: "The receipt says 12 × 7:6 = +14. You are paid, and the bet stays up to win again.",
      press: "Raising a bet with your winnings is called pressing. Tap the 6 to press it to 18.",
      hitSix: "18 is 3 × 6, and every 6 pays 7. Roll.",
      makeFive: "There it is: 18 × 7:6 = +21. Your line bet still wants a 5. Roll.",
      off: "The line wins +10, and a come-out is next. Place bets are off for it: they can neither win nor lose.",
      safeSeven: "Roll, and see.",
      spared: "A 7, and the receipts say only that your bets were off. With a point on, it would have taken both.",
      sixDown: "Place bets can come down whenever you like. Pick − beside the chips, then tap the 6.",
      eightDown: "And the 8.",
      kind: "These dice were kind. On average the 6 and 8 cost 1.5 in 100, the 5 and 9 cost 4, and the 4 and 10 nearly 7.",
    },
    quiz: [
      {
        ask: "The minimum is 15. How much do you put on the 6?",
        right: "18",
        wrong: [
          ["15", "The table would take it, but 15 is no multiple of 6, so its win is rounded down."],
          ["20", "20 is no multiple of 6, so its win is rounded down."],
        ],
        why: "It pays 7 for every 6, and what is left over is not paid in full. 18 wins 21.",
      },
    ],
  },
  come: {
    name: "Come bets",
    line: "A line bet that starts at any time",
    says: {
      welcome: "A come bet is a Pass Line bet that starts late. The next throw is its own private come-out.",
      line: "It needs a point to be on, so begin with 10 on the Pass Line.",
      setFour: "Roll the come-out.",
      firstCome: "The point is 4. Now tap Come to bet 10.",
      eleven: "For this bet alone, a 7 or 11 wins and a 2, 3 or 12 loses. Roll.",
      secondCome: "The receipt says 10 × 1:1 = +10, and your line bet never noticed. Tap Come again.",
      travel: "Any other total becomes this bet's own point. Roll.",
      travelled: "The dealer has moved your chip to the 9. It stays there until a 9 wins it or a 7 loses it.",
      takeOdds: "It takes odds, as the line does. Tap your chip on the 9 to add 20.",
      hitNine: "You now have two numbers, the 4 and the 9. Roll.",
      paid: "The odds pay 20 × 3:2 = +30, and the come bet +10. Unlike a place bet, it comes down when it wins.",
      thirdCome: "Many players keep two come bets going. Tap Come.",
      toSix: "Roll, to find its number.",
      lastCome: "It has gone to the 6. Tap Come once more.",
      seven: "Three bets are riding. What would a 7 do to each? Roll.",
      lost: "The new bet wins +10, as on any come-out. The line and the 6 lose −10 each: one 7 takes all your numbers.",
    },
    quiz: [
      {
        ask: "Your come bet is on the 9. The shooter makes the point, then rolls a 7 on the come-out. Your come bet…",
        right: "Loses",
        wrong: [
          ["Wins", "A 7 wins a come bet only on its first throw, before it has a number."],
          ["Is off, and stays", "Only its odds are off on a come-out. The come bet itself always works."],
        ],
        why: "Once it has a number, any 7 beats it. Its odds are off on a come-out, so they come back to you.",
      },
    ],
  },
  dont: {
    name: "The don't side",
    line: "Bet on the 7, and lay the odds",
    says: {
      welcome: "Don't Pass is the Pass Line turned round. Once there is a point, it bets that a 7 comes first.",
      firstBet: "Tap Don't Pass to bet 10.",
      twelve: "On the come-out it wins on 2 or 3, and loses on 7 or 11. The 12 is another matter. Roll.",
      barred:
        "The 12 is barred: you only get your 10 back. Even so, this bet costs 1.36 in 100, and the Pass Line 1.41.",
      secondBet: "Bet Don't Pass again.",
      setFour: "The come-out is the dangerous throw: eight ways lose, and three win. Roll.",
      favourite:
        "The point is 4, so you are now a 2 to 1 favourite. The house will let you take the bet down. Never do.",
      layOdds: "A favourite lays odds: you put up more than you can win. Tap Odds to lay 40 to win 20.",
      sevenOut: "Like all odds, they have no house edge. You want a 7 before a 4. Roll.",
      paid: "Seven out, and you win. The odds pay 40 × 1:2 = +20, and Don't Pass +10.",
      lastBet: "One more game. Bet Don't Pass.",
      setSix: "Roll the come-out.",
      layAgain:
        "You lay 2 to 1 against a 4 or 10, 3 to 2 against a 5 or 9, and 6 to 5 against this 6. Tap Odds for 30.",
      makeSix: "A 7 would win you 25, and 10 more on Don't Pass. Roll.",
      lost: "The point is made: −30 and −10. Laid odds win more often than they lose, but each loss is larger than a win.",
      manners:
        "Don't Come is the same bet, begun on a later throw. You win when most of the table loses, so win quietly.",
    },
    quiz: [
      {
        ask: "You lay 30 in odds against a point of 9, and a 7 rolls. What do the odds win?",
        right: "20",
        wrong: [
          ["45", "That is 3:2, for odds taken with the dice. A favourite wins less than it puts up."],
          ["30", "That is 1:1, which Don't Pass itself pays. Odds follow the true chances."],
        ],
        why: "Six throws make a 7 and four make a 9, so you lay 3 to win 2.",
      },
    ],
  },
  table: {
    name: "At a real table",
    line: "Bets to avoid, and what to say and do",
    says: {
      welcome: "Pass, Don't Pass, come bets, odds and the 6 and 8 cost least. Now try two bets that only look good.",
      field: "The Field wins on seven totals and loses on only four. Tap it to bet 10.",
      missField: "It lasts one throw. Roll.",
      fieldLost:
        "The receipt says −10. The missing 5, 6, 7 and 8 make up 20 throws in 36. The Field costs 5.6 in every 100.",
      anySeven: "Now put 5 on Any Seven. It is in the centre of the table, or on a small screen under More.",
      hitSeven: "It pays 4:1 if the next throw is a 7. Roll.",
      shortPaid:
        "A win: 5 × 4:1 = +20. But a 7 is 5 to 1 against, so a fair bet would pay 25. This one costs 16.7 in 100.",
      centre:
        "Hardways, horns and hops cost 9 or more in 100. If the dealer with the stick is selling it, let it go by.",
    },
    quiz: [
      {
        ask: "You walk up to a table with cash. How do you get chips?",
        right: "Lay it down and say “Change, please”",
        wrong: [
          ["Hand it to the dealer", "For the cameras' sake, a dealer may take nothing from your hand."],
          ["Put it on the Pass Line", "Cash on a betting spot may be taken for a bet."],
        ],
        why: "Wait until the dice are in the middle of the table, and keep the cash clear of the betting spots.",
      },
      {
        ask: "How do you place the 6 and 8?",
        right: "Set down 24 and say “Six and eight, 12 each”",
        wrong: [
          [
            "Reach over and put chips on the numbers",
            "The numbers are the dealer's. Where a chip lies there tells whose it is.",
          ],
          ["Tell the shooter", "The shooter is only another player. Bets go to the dealer at your end."],
        ],
        why: "The dealer sets up the numbers, and odds on come bets. Both lines, their odds, Come and the Field are yours to reach.",
      },
      {
        ask: "The dice are pushed to you. How do you throw?",
        right: "With one hand, to hit the far wall",
        wrong: [
          ["Shake them in both hands first", "Two hands could swap the dice, so the dealer will stop you."],
          ["Slide them gently along the felt", "Dice that do not tumble and hit the wall may be called “no roll”."],
        ],
        why: "Keep them over the table, where they can be seen. You need a line bet to shoot, and you may always pass the dice.",
      },
      {
        ask: "Someone else has the dice. What do you do?",
        right: "Keep my hands out of the table",
        wrong: [
          ["Slip in one more bet", "A late hand can be hit by the dice, and the bet may be refused."],
          ["Call for a seven", "You would make no friends: a 7 loses most bets at the table."],
        ],
        why: "Bet while the dice are in the middle. Most of the table loses on a 7, so by custom nobody says the word.",
      },
      {
        ask: "You would like to tip. What is the usual way?",
        right: "Set down a chip and say “For the dealers”",
        wrong: [
          ["Slip a chip into a dealer's hand", "A tip too goes on the felt, where it can be seen."],
          ["Leave a tenth of every win", "There is no set share, and a tip is never owed."],
        ],
        why: "Or bet it for them, beside your own. A chip or two an hour is common in America, and some countries forbid it. Count it in your costs.",
      },
      {
        ask: "You have reached the limit that you set yourself. What do you say?",
        right: "“Take my bets down, and colour me up”",
        wrong: [
          ["“Press everything”", "That puts more at risk just when you had decided to stop."],
          ["Nothing: a win is due", "No win is ever due. The next throw has the same chances as the first."],
        ],
        why: "Dice have no memory. Once your line and come bets are settled, the dealer swaps your chips for larger ones.",
      },
    ],
  },
};
