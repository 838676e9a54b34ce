// A player who has only the English sentences of a card. It shares no code with the strategies that it reads.

/** What a stake wins, and the stakes that it is rounded to. */
const fee = (chips) => Math.max(1, Math.floor(chips / 20));
const place = (number, won, lot) => ({ name: `${number}`, lot, pays: (stake) => Math.floor((stake * won) / lot) });
export const BETS = {
  pass: { name: "Pass Line", lot: 1, pays: (stake) => stake },
  "dont-pass": { name: "Don't Pass", lot: 1, pays: (stake) => stake },
  field: { name: "Field", lot: 1, pays: (stake) => stake },
  "place-4": place(4, 9, 5),
  "place-6": place(6, 7, 6),
  "place-8": place(8, 7, 6),
  "buy-10": { name: "Buy 10", lot: 20, pays: (stake) => 2 * stake - fee(stake) },
  "lay-4": { name: "Lay 4", lot: 40, pays: (stake) => Math.floor(stake / 2) - fee(Math.floor(stake / 2)) },
  "hard-6": { name: "Hard 6", lot: 1, pays: (stake) => 9 * stake },
};
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];
const numberIn = (text) => Number(text.replaceAll(",", ""));

const idsIn = (text) =>
  text.split(/, | and /).map((name) => {
    const id = Object.keys(BETS).find((each) => BETS[each].name === name.replace(/^(the|Place) /, ""));
    if (!id) throw new Error(`No bet is called "${name}"`);
    return id;
  });

/** "18 each on the 6 and 8, and 10 on Field". */
function layoutIn(text) {
  const parts = text
    .split(/, (?:and )?(?=[\d,]+ (?:each )?on )/)
    .map((part) => /^([\d,]+) (?:each )?on (.*)$/.exec(part));
  return Object.fromEntries(parts.flatMap(([, chips, bets]) => idsIn(bets).map((id) => [id, numberIn(chips)])));
}

function pressIn(text, id) {
  const { lot, pays } = BETS[id];
  const atLeastOneLot = (stake, lots) => lot * Math.max(lots, Math.floor(stake / lot) + 1);
  if (/to double/.test(text)) return (stake) => 2 * stake;
  if (/whole win/.test(text)) return (stake, won) => lot * Math.ceil((stake + (won || pays(stake))) / lot);
  if (/half of its win/.test(text))
    return (stake, won) => atLeastOneLot(stake, Math.round((stake + (won || pays(stake)) / 2) / lot));
  return (stake) => atLeastOneLot(stake, Math.floor((stake + pays(stake) / 2) / lot));
}

function goIn(text) {
  const [, way, many] = /^go (up|down) (a|\d+) steps?$/.exec(text) ?? [];
  if (way) return (way === "up" ? 1 : -1) * (Number(many) || 1);
  return { "start again": "again", "sit this shooter out": "sit", "sit the next shooter out": "sit" }[text];
}

function timeIn(text) {
  const [, throws] = /^For (\d+) throws? after each point/.exec(text) ?? [];
  if (throws) return ({ point, sincePoint }) => point && sincePoint < throws;
  const [, many = 1, totals] = /the last (?:(\d+) )?throws? had no (.*)/.exec(text) ?? [];
  const hasRun = (past) =>
    past.length >= many && !past.slice(-many).some((total) => totals.match(/\d+/g).includes(`${total}`));
  const isTime = (point) => (/^On each come-out/.test(text) ? !point : !/^With a point on/.test(text) || point);
  return ({ point, past }) => isTime(point) && (!totals || hasRun(past));
}

const OPENING =
  /^((?:On each come-out|With a point on|On every throw|For \d+ throws? after|Whenever the).*?), bet (.*)\.$/;
const STEP =
  /^(?:After (?:the|its) \w+ (?:hit|win)|After every \w+|From .*? on|At step \d+(?:, and again .*? there)?), (.*)\.$/;
const TURN = /^After a (hit|win|loss|seven-out|made point|shooter's (\w+) (\w+)), (.*)\.$/;
const NOTES =
  /^(Group|Have the numbers|Take .* odds|Lay .* odds|No win or loss|After a win or a loss|A step down|Once made)/;

function readGroup(sentences) {
  const card = { steps: [{}], times: {}, turns: {}, counts: {}, closing: [] };
  for (const sentence of sentences) {
    const [opening, step, turn] = [OPENING, STEP, TURN].map((form) => form.exec(sentence));
    const loop =
      /^(?:Past the last step|After (?:the|its) \w+ \w+), (start again|go back to step (\d)|go on as after the (\w+))/.exec(
        sentence,
      );
    if (NOTES.test(sentence)) continue;
    if (opening) {
      const [, later] = /(.*) as each step says/.exec(opening[2]) ?? [];
      const layout = later ? {} : layoutIn(opening[2]);
      Object.assign(card.steps[0], layout);
      for (const id of later ? idsIn(later) : Object.keys(layout)) card.times[id] = timeIn(opening[1]);
    } else if (loop) card.loop = loop[2] ? loop[2] - 1 : ORDINALS.indexOf(loop[3]) + 1;
    else if (step) {
      card.steps.push(step[1]);
      if (!sentence.startsWith("At step")) card.turns.hit = 1;
    } else if (turn) {
      const cause = turn[2] ? (turn[3] === "throw" ? "throws" : "hits") : turn[1].replace("win", "hit");
      card.turns[cause] = goIn(turn[4]);
      card.counts[cause] = ORDINALS.indexOf(turn[2]) + 1;
    } else if (sentence === "Start again with each shooter.") card.turns["seven-out"] = "again";
    else if (/no top/.test(sentence)) card.rises = true;
    else if (/^Only/.test(sentence)) card.watched = idsIn(/ on (.*) count/.exec(sentence)[1]);
    else if (/^At any other time/.test(sentence)) card.closing = idsIn(/take down (.*)\./.exec(sentence)[1]);
    else if (/^Each bet goes/.test(sentence)) card.apart = true;
    else if (/^The 6 and 8 share/.test(sentence)) card.pair = true;
    else throw new Error(`The reader does not know: ${sentence}`);
  }
  return card;
}

/** A bet's stake at a step, from its stake at the step before. */
function stakeAt(card, index, id, was, { isOwn = true, won = 0 } = {}) {
  const { steps, watched = [id], apart } = card;
  if (index === 0) return steps[0][id] ?? 0;
  if (index >= steps.length) return Math.max(0, 2 * stakeAt(card, index - 1, id) - stakeAt(card, index - 2, id));
  const step = steps[index];
  if (/^keep the same/.test(step)) return was;
  if (/^(press|add)/.test(step)) {
    const isPressed = /6 and 8 together/.test(step) ? /place-[68]/.test(id) : isOwn && watched.includes(id);
    return isPressed && was ? pressIn(step, id)(was, won) : was;
  }
  if (/^take it/.test(step)) return 0;
  const [, bets, gone] = /^(?:(?:bet|go(?: up| down)? to) (.*?))?(?:(?:, and )?take down (.*))?$/.exec(step);
  if (gone && idsIn(gone).includes(id)) return 0;
  // A bet that a step does not name stays as it was.
  return (
    (bets ? layoutIn(bets) : {})[id] ?? (apart && !watched.includes(id) ? steps[0][id] : was) ?? stakeAt(card, 0, id)
  );
}

/** Follows one bet by its group's sentences. `expected` is undefined while the card leaves the bet alone. */
export function follower(sentences, id, ids) {
  const card = readGroup(sentences);
  const { steps, turns, counts, watched = ids } = card;
  const shared = card.pair && /place-[68]/.test(id) ? ["place-6", "place-8"] : [id];
  const followed = card.apart ? (watched.includes(id) ? shared : []) : watched;
  let stakes = [stakeAt(card, 0, id)];
  let [hits, throws, sitting] = [0, 0, false];

  function move(go, how) {
    if (go === "again") stakes = stakes.slice(0, 1);
    if (typeof go !== "number") return;
    const to = Math.max(0, stakes.length - 1 + go);
    const top = card.rises || to < steps.length ? to : (card.loop ?? steps.length - 1);
    if (go < 0) stakes = stakes.slice(0, to + 1);
    else if (top < stakes.length) stakes = [...stakes.slice(0, top), stakeAt(card, top, id, stakes.at(-1), how)];
    else {
      for (let first = true; stakes.length <= top; first = false) {
        stakes.push(stakeAt(card, stakes.length, id, stakes.at(-1), first ? how : { ...how, won: 0 }));
      }
    }
  }

  return {
    expected(moment) {
      const isLine = id.endsWith("pass");
      const time =
        card.times[id] ?? card.times[ids.findLast((each) => card.times[each] && each.endsWith("pass") === isLine)];
      if (sitting) return isLine && moment.point ? undefined : 0;
      if (time?.(moment)) return stakes.at(-1);
      return card.closing.includes(id) || (time && id === "field") ? 0 : undefined;
    },
    hear(results, ending) {
      const had = (bets, outcome) => results.some((result) => bets.includes(result.bet) && result.outcome === outcome);
      const outcomeOn = (bets) => ["win", "lose"].find((outcome) => had(bets, outcome));
      const [own, any] = [outcomeOn(followed), outcomeOn(watched)];
      const won = own === "win" && had([id], "win") ? results.find(({ bet }) => bet === id).net : 0;
      if (own) move(turns[own === "win" ? "hit" : "loss"], { isOwn: had([id], own), won });
      const isOver = ending === "seven-out";
      [hits, throws] = isOver ? [0, 0] : [hits + (any === "win"), throws + 1];
      const causes = [any === "win" && hits === counts.hits && "hits", throws === counts.throws && "throws", ending];
      for (const cause of causes) move(turns[cause]);
      const sits = [any && (any === "win" ? "hit" : "loss"), ...causes].some((cause) => turns[cause] === "sit");
      sitting = isOver ? !sitting && turns[ending] === "sit" : sitting || sits;
    },
  };
}
