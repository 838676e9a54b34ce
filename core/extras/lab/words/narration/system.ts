// A system of steps as sentences. Every amount in them is one that playing the steps gave.
import type { Amounts } from "../../../../games/casino-craps/amounts.ts";
import type { BetId } from "../../../../table/table.ts";
import { CAUSES, type Cause, type Group, LEAVE_AT, type System } from "../../steps/format.ts";
import {
  afterIn,
  betsIn,
  countFor,
  countsHits,
  fixedTiming,
  goAfter,
  goesApart,
  hitIn,
  isCome,
  isLayout,
  isNumber,
  oddsIn,
  PAIR,
  timingOf,
  totalOfBets,
  USUAL_COME_BETS,
  watchedIn,
  whenOf,
  worksComeOuts,
} from "../../steps/group.ts";
import { type StepChange, stepStakes } from "../../steps/ladder.ts";
import type { Origin } from "../../steps/rules.ts";
import { EVERY_BET } from "../../strategy/bets.ts";
import type { Press } from "../../strategy/format.ts";
import { betsText, layoutText, type Wording } from "./layout.ts";

export interface StepSentence {
  readonly text: string;
  readonly origin?: Origin;
  /** The place of its group. A sentence about leaving has none. */
  readonly group?: number;
  readonly step?: StepChange;
}

/** How many more steps show where an endless press or rise leads. */
const STEPS_BEYOND = 2;

const part = (layout: Amounts = {}, ids: readonly BetId[]): Amounts =>
  Object.fromEntries(ids.flatMap((id) => (layout[id] ? [[id, layout[id]]] : [])));

export function systemSentences(wording: Wording, { groups, leave = {}, min }: System): StepSentence[] {
  const t = wording.words.system;
  const betting = groups.flatMap((group, place) => {
    const heading = groups.length > 1 ? [{ text: t.group(place + 1, betsText(wording, betsIn(group))) }] : [];
    const stakes = stepStakes(group, min, wording.rules, STEPS_BEYOND);
    return [...heading, ...groupSentences(wording, group, stakes)].map((sentence) => ({ ...sentence, group: place }));
  });
  const leaving = LEAVE_AT.filter((at) => leave[at]).map((at): StepSentence => {
    const chips = Math.ceil(((leave[at] ?? 0) * (min ? wording.rules.min : 1)) / (min ?? 1));
    return { text: t.leave[at](chips), origin: `leave at ${at}` };
  });
  return [...betting, ...leaving];
}

function groupSentences(wording: Wording, group: Group, stakes: readonly Amounts[]): StepSentence[] {
  const { system: t, rules } = wording.words;
  const [bets, watched, when] = [betsIn(group), watchedIn(group), whenOf(group)];
  const others = bets.filter((id) => !watched.includes(id));
  const [moves, byHits] = [group.steps.length > 1, countsHits(group)];
  const turns = CAUSES.filter((cause) => {
    const go = goAfter(group, cause);
    return go === "sit-out" || (go !== 0 && moves && !(cause === "hit" && byHits));
  }).map((cause) => turnSentence(wording, group, cause));
  const loop = moves ? loopSentences(wording, group, stakes) : [];
  const presses = group.steps.some((step) => !isLayout(step) && step !== "same");
  const closes = when === "come-out" || typeof when === "object";
  const standing = bets.filter((id) => EVERY_BET.get(id)?.staysUp);
  const lines = bets.filter((id) => fixedTiming(id) && stakes.some((layout) => !layout[id]));
  const note = (applies: unknown, text: string, origin?: Origin): StepSentence[] =>
    applies ? [{ text, ...(origin && { origin }) }] : [];
  return [
    ...openingSentences(wording, group, stakes[0] ?? {}),
    ...note(closes && standing.length > 0, t.otherwiseDown(betsText(wording, standing)), "when"),
    ...oddsIn(group).flatMap(([line, odds]) =>
      note(true, t.odds(line.startsWith("dont"), rules.multiple(odds), rules.bet(line)), `${line} odds`),
    ),
    ...note(worksComeOuts(group) && bets.some(isNumber), t.working, "working"),
    ...note(group.uncovered && bets.some(isNumber), t.uncovered),
    ...note(others.length > 0 && (moves || turns.length > 0), t.hitsOn(hitIn(group), betsText(wording, watched))),
    ...note(moves && goesApart(group), t.each),
    ...note(moves && goesApart(group) && others.length > 0, t.unmoved(betsText(wording, others))),
    ...note(goesApart(group) && group.steps.includes("press-6-8"), t.pairTogether),
    ...group.steps.slice(1).map((_, before) => stepSentence(wording, group, stakes, before + 1)),
    ...(byHits ? [...loop, ...turns] : [...turns, ...loop]),
    ...note(presses && !byHits && watched.length > 1, t.whichPressed),
    ...note(presses && CAUSES.some((cause) => Number(goAfter(group, cause)) < 0), t.stepDown),
    ...note(lines.length > 0, t.leftToSettle(betsText(wording, lines))),
  ];
}

/** The first layout: a sentence for each time at which some of its bets go up. */
function openingSentences(wording: Wording, group: Group, layout: Amounts): StepSentence[] {
  const t = wording.words.system;
  function timeOf(id: BetId): string {
    const [timing, count] = [timingOf(group, id), countFor(group, id)];
    if (!count) return t.timing[timing];
    if ("afterPoint" in count) return t.afterPoint(count.afterPoint);
    return t.afterRun(count.throws, count.without, timing === "always" ? "" : t.timing[timing]);
  }
  const times = new Map<string, BetId[]>();
  for (const id of betsIn(group)) {
    const key = `${isCome(id) && id} ${timeOf(id)}`;
    times.set(key, [...(times.get(key) ?? []), id]);
  }
  const sentences = [...times.values()].flatMap((ids) => {
    const [id = ""] = ids;
    function sentence(bets: string, stakes: Amounts): StepSentence {
      const what = isCome(id) ? t.comeBet(bets, group.comeBets ?? USUAL_COME_BETS) : t.bet(bets);
      return { text: t.sentence(timeOf(id), what), origin: "steps", step: { index: 0, stakes, before: {} } };
    }
    const [first, later] = [part(layout, ids), ids.filter((each) => !layout[each])];
    // A bet that only a later step makes needs its time said, unless it plainly shares that of the first bets.
    const isPlain = times.size === 1 && later.length < ids.length && !ids.some(fixedTiming);
    return [
      ...(later.length < ids.length ? [sentence(layoutText(wording, first), first)] : []),
      ...(later.length > 0 && !isPlain ? [sentence(t.whenDue(betsText(wording, later)), {})] : []),
    ];
  });
  return totalOfBets(layout) > 0 ? sentences : [{ text: t.nothing }, ...sentences];
}

/** Any step but the first. */
function stepSentence(wording: Wording, group: Group, stakes: readonly Amounts[], index: number): StepSentence {
  const t = wording.words.system;
  const step = group.steps[index] ?? {};
  const repeats = !isLayout(step) && index === group.steps.length - 1 && !group.loop;
  const when = countsHits(group)
    ? (repeats ? t.fromHit : t.afterHit)(hitIn(group), index, goesApart(group))
    : (repeats ? t.fromStep : t.atStep)(index + 1);
  const [what, ids] = isLayout(step)
    ? changeOf(wording, group, stakes, index)
    : pressOf(wording, group, step, stakes.slice(index - 1, repeats ? undefined : index + 1));
  const movesOne = goesApart(group)
    ? step !== "press-6-8"
    : !isLayout(step) && step !== "press-6-8" && countsHits(group);
  const example = movesOne ? exampleOf(group, "press", stakes[index - 1]) : undefined;
  const change = { index, stakes: part(stakes[index], ids), before: part(stakes[index - 1], ids), example };
  return { text: t.sentence(when, what), origin: "steps", step: change };
}

/** What a new layout does, and to which bets. It leaves out the bets that nothing ever changes. */
function changeOf(wording: Wording, group: Group, stakes: readonly Amounts[], index: number): [string, BetId[]] {
  const t = wording.words.system;
  const [apart, byHits] = [goesApart(group), countsHits(group)];
  const varies = (id: BetId): boolean => !(apart && byHits) && stakes.some((layout) => layout[id] !== stakes[0]?.[id]);
  const ids = betsIn(group).filter((id) => watchedIn(group).includes(id) || varies(id));
  const [was, now] = [part(stakes[index - 1], ids), part(stakes[index], ids)];
  if (totalOfBets(now) === 0) {
    const isAll = apart || ids.length === betsIn(group).length;
    return [isAll ? t.takeAllDown(apart && byHits) : t.takeDown(betsText(wording, ids)), ids];
  }
  // After a press, or where a step can be reached from either side, nobody knows whether this is more or less.
  const isKnown = byHits && isLayout(group.steps[index - 1]);
  const bets = layoutText(wording, now, !apart);
  const change = isKnown && totalOfBets(was) > 0 ? t.change(bets, totalOfBets(now) - totalOfBets(was)) : t.bet(bets);
  const gone = ids.filter((id) => !now[id] && (was[id] || !byHits || group.loop));
  return [gone.length > 0 ? t.together([change, t.takeDown(betsText(wording, gone))]) : change, ids];
}

/** The bet by which a press is shown. */
export function exampleOf(group: Group, press: Press, layout: Amounts = {}): BetId | undefined {
  const pressed = (press === "press-6-8" ? PAIR : watchedIn(group)).filter((id) => layout[id]);
  return pressed.includes("place-6") ? "place-6" : pressed[0];
}

function pressOf(wording: Wording, group: Group, press: Press, stakes: readonly Amounts[]): [string, BetId[]] {
  const t = wording.words.system;
  const said = t.presses[press](countsHits(group) && watchedIn(group).length > 1 ? t.thatHit : t.theBet);
  const id = exampleOf(group, press, stakes[0]);
  if (!id || press === "same") return [said, []];
  const growth = stakes.map((layout) => layout[id] ?? 0);
  return [t.growing(said, growth, betsText(wording, [id])), press === "press-6-8" ? [...PAIR] : watchedIn(group)];
}

function loopSentences(wording: Wording, group: Group, stakes: readonly Amounts[]): StepSentence[] {
  const t = wording.words.system;
  const { loop, steps } = group;
  if (loop === "rise") {
    const beyond = stakes.slice(steps.length);
    const step = { index: steps.length, stakes: beyond[0] ?? {}, before: stakes[steps.length - 1] ?? {} };
    return [{ text: t.rise(beyond.map((layout) => layoutText(wording, layout) || "0")), origin: "steps", step }];
  }
  if (!loop) return [];
  const [to, byHits, hit] = [Math.min(loop, steps.length), countsHits(group), hitIn(group)];
  const when = byHits ? t.afterHit(hit, steps.length, goesApart(group)) : t.pastTheEnd;
  return [{ text: t.sentence(when, to === 1 ? t.go("again") : byHits ? t.backToHit(hit, to - 1) : t.backTo(to)) }];
}

function turnSentence({ words: { system: t } }: Wording, group: Group, cause: Cause): StepSentence {
  const go = goAfter(group, cause);
  const origin = go === "sit-out" ? go : cause;
  if (cause === "seven-out" && go === "again") return { text: t.eachShooter, origin };
  const many = cause === "hits" || cause === "throws" ? (afterIn(group)[cause]?.count ?? 0) : 0;
  const what = cause === "seven-out" && go === "sit-out" ? t.sitNextOut : t.go(go);
  return { text: t.sentence(t.causes[cause](hitIn(group), many), what), origin };
}
