import { chinchirorin, stakeToLead } from "../../games/chinchirorin/index.ts";
import { type BowlTable, bankerOf, limitsOf, STAKE, setOf } from "../../games/chinchirorin/round.ts";
import { type Hand, pointOf, rankOf } from "../../games/chinchirorin/sets.ts";
import { facesOf, type ThrowBeat } from "../../table/beats.ts";
import { eventsOf, type Result } from "../../table/log.ts";
import { isLastRound } from "../../table/standings.ts";
import type { Player } from "../../table/table.ts";
import { inOneLine, type Narration, type Reader, toneOf, who } from "../call.ts";
import type { BowlWords } from "../en/bowl.ts";
import { describeHand, nameOf } from "./hand-names.ts";

type BowlBeat = ThrowBeat<BowlTable>;

export function narrate(words: BowlWords, beat: BowlBeat, reader: Reader): Narration {
  const { dice, thrower } = beat.throw;
  const faces = facesOf(beat).toSorted().join("-");
  const hand = eventsOf(beat.events, "hand")[0]?.hand;
  if (!hand) return { text: words.blank(faces, who(beat.before, thrower, reader)), receipts: [], tone: "plain" };

  const name = nameOf(words.hands[beat.before.rules.set], hand);
  const banner = thrower === reader ? name : words.whoseHand(who(beat.before, thrower, reader), name);
  const results = eventsOf(beat.events, "result");
  const stakes = results.filter((result) => result.bet === STAKE);
  const net = results.reduce((sum, result) => sum + (result.player === reader ? result.net : 0), 0);
  // The reader's own chips are spoken of once, whoever threw.
  const told = thrower === reader && bankerOf(beat.before) !== reader && stakes.length === 1;
  const sentences = [
    dice === "out" ? words.wentOut(name) : words.hand(faces, name),
    verdict(words, beat, stakes, reader),
  ];
  if (net !== 0 && !told) sentences.push(gain(words, beat, reader, net, reader));
  return {
    text: inOneLine(sentences),
    receipts: toExplain(beat, stakes, reader).map((result) => receipt(words, beat, result, reader)),
    tone: toneOf(net),
    rare: isRare(hand) ? banner : undefined,
  };
}

/** The reader's own stake if it was settled. Otherwise many stakes make one receipt: the pot's winner's, or the banker's. */
function toExplain({ before }: BowlBeat, stakes: readonly Result[], reader: Reader): readonly Result[] {
  const mine = stakes.filter((result) => result.player === reader);
  const [first] = stakes;
  if (mine.length > 0) return mine;
  if (!first || stakes.length === 1) return stakes;
  const player = bankerOf(before);
  if (player === null) return stakes.filter((result) => result.outcome === "win");
  const stake = stakes.reduce((sum, result) => sum + (result.stake ?? 0), 0);
  return [{ ...first, player, stake, net: stakes.reduce((sum, result) => sum - result.net, 0) }];
}

/** What to know before staking: in the last round the stake that could take the lead, and before it how the stakes rise. */
export function stakesNote(words: BowlWords, table: BowlTable, player: Player | undefined): string | undefined {
  if (isLastRound(chinchirorin, table)) {
    const stake = player && stakeToLead(table, player);
    return stake ? words.toLead(stake) : undefined;
  }
  if (!table.play.schedule || table.podium) return;
  const { rises } = table.play.schedule;
  const { min, max } = limitsOf(table);
  if (rises.includes(table.rounds)) return words.stakesRise(words.range(min, max));
  const next = rises.find((round) => round > table.rounds);
  return words.stakesAre(words.range(min, max), next);
}

const isRare = (hand: Hand): boolean => pointOf(hand) === null;

function gain(words: BowlWords, beat: BowlBeat, player: Reader, net: number, reader: Reader): string {
  return (net > 0 ? words.wins : words.loses)(who(beat.before, player, reader), Math.abs(net));
}

/** Who won is read from the results, and never worked out again from the dice. */
function verdict(words: BowlWords, beat: BowlBeat, stakes: readonly Result[], reader: Reader): string {
  const { before, after, events } = beat;
  const banker = bankerOf(before);
  const [first] = stakes;
  const thrower = who(before, beat.throw.thrower, reader);
  if (banker === null) {
    const winner = stakes.find((result) => result.outcome === "win");
    if (winner) {
      // The pot goes to the best hand, which need not be the one just thrown.
      const hand = winner.player === beat.throw.thrower ? undefined : after.play.hands[winner.player];
      return words.takesPot(who(before, winner.player, reader), hand && describeHand(hand, words));
    }
    const startsAgain = events.at(events.findIndex((event) => event.type === "hand") + 1)?.type === "order";
    return startsAgain
      ? words.tied((after.play.queue ?? []).map((id) => who(before, id, reader)))
      : words.stands(thrower);
  }
  if (!first) return words.toBeat(thrower);
  if (beat.throw.thrower !== banker)
    return first.net ? gain(words, beat, first.player, first.net, reader) : words.push(thrower);
  if (banker === reader) return "";
  return (first.outcome === "lose" ? words.winsAll : words.losesAll)(thrower);
}

function receipt(words: BowlWords, { before, after }: BowlBeat, result: Result, reader: Reader): string {
  const { stake = 0, odds, net } = result;
  const player = who(before, result.player, reader);
  if (!odds) return words.returned(player, stake);
  const banker = bankerOf(before);
  const hands = [result.player, banker].flatMap((id) => (id === null ? [] : (after.play.hands[id] ?? [])));
  const [rank, bankersRank] = hands.map((hand) => rankOf(setOf(before), hand));
  if (result.player !== banker && rank === bankersRank)
    return words.receipt(player, stake, odds[0], words.tieToBanker, net);
  const marks = [...new Set([result.player, banker])].flatMap((id) => {
    const hand = id === null ? undefined : after.play.hands[id];
    const point = hand && id !== result.player && pointOf(hand);
    // In someone's receipt, a bare point would be read as their own.
    if (point) return words.pointOf(who(before, id, reader), point);
    return hand ? describeHand(hand, words) : [];
  });
  const [stronger = "", weaker] = net > 0 ? marks : marks.reverse();
  const why = banker === null ? words.thePot : weaker === undefined ? stronger : words.over(stronger, weaker);
  return words.receipt(player, stake, odds[0], why, net);
}
