import type { ComponentChild, JSX } from "preact";
import { chanceInTurn, prospectsOf } from "../../../core/games/chinchirorin/chances.ts";
import { type BowlTable, leastStake, limitsOf, setOf } from "../../../core/games/chinchirorin/round.ts";
import { differsFromSet, multipleIn } from "../../../core/games/chinchirorin/rules.ts";
import { handOf, pointOf, type RuleSet, type Rung } from "../../../core/games/chinchirorin/sets.ts";
import { toNumber, toText } from "../../../core/maths/fraction.ts";
import { LARGEST_BET } from "../../../core/table/limits.ts";
import { inOneLine } from "../../../core/words/call.ts";
import { markOf, nameOf } from "../../../core/words/narration/hand-names.ts";
import { percent } from "../../../core/words/numbers.ts";
import type { Guide } from "../../table/page-game.ts";
import { Grid } from "../../ui/lists.tsx";
import { Faces } from "../../ui/pieces/dice.tsx";
import { words } from "../../words/index.ts";
import { exampleOf } from "./ladder.tsx";

function Rules({ table }: { table: BowlTable }): JSX.Element {
  const t = words().sheets.bowl;
  const set = setOf(table);
  const outright = set.ladder.some((rung) => rung.outright);
  const pays = outright ? t.outright : t.multiplied(multipleIn(set, "lowRun").multiple);
  const flow = set.pot ? [t.forPot(leastStake(table))] : [t.againstBank, t.ties[table.rules.ties ?? "push"], pays];
  // Fair dice stay in the bowl.
  const rungs = set.ladder
    .map((rung) => ({ ...rung, hands: rung.hands.filter((hand) => hand !== "out" || !table.fair) }))
    .filter(({ hands }) => hands.length > 0);
  const name = words().sheets.setup.sets[table.rules.set];
  return (
    <>
      <h3>{differsFromSet(table.rules) ? t.withHouseRules(name) : t.sets[table.rules.set]}</h3>
      <p>
        {t.scoring} {set.tries ? t.tries(set.tries) : t.untilScored}
      </p>
      <p>{flow.join(" ")}</p>
      <Grid
        head={set.pot ? [t.hand, t.chance] : [t.hand, t.effect, t.chance]}
        rows={rungs.map((rung) => rowOf(table, rung))}
      />
      {!set.pot && <p>{prospectsText(set)}</p>}
      {!set.pot && <p>{t.bankRules[table.rules.bank]}</p>}
      {table.rules.rise && <p>{t.rise(table.rules.rise)}</p>}
      {table.rules.stakes === "rising" && <p>{t.rising}</p>}
    </>
  );
}

function prospectsText(set: RuleSet): string {
  const t = words().sheets.bowl;
  const { win, push, lose, mean } = prospectsOf(set);
  const chances = t.prospects(percent(toNumber(win)), percent(toNumber(push)), percent(toNumber(lose)));
  const gain = toNumber(mean);
  return inOneLine([
    chances,
    gain === 0 ? t.edge.none : t.edge[gain < 0 ? "banker" : "player"](percent(Math.abs(gain))),
  ]);
}

function rowOf(table: BowlTable, { hands, outright, wins = 1, loses = 1 }: Rung): ComponentChild[] {
  const t = words().sheets.bowl;
  const set = setOf(table);
  const [first = "out"] = hands;
  const names = words().bowl.hands[table.rules.set];
  const chance = chanceInTurn(set, hands);
  const effects = [
    outright && words().bowl.outright[outright],
    wins > 1 && t.wins(wins),
    loses > 1 && words().bowl.losesTimes(loses),
  ];
  return [
    <>
      <Faces faces={exampleOf(first)} label={exampleOf(first).join("-") || markOf(first, words().bowl)} />{" "}
      {[...new Set(hands.map((hand) => nameOf(names, hand)))].join(" / ")}
      {hands.length > 2 && <small>{t.threeAlike}</small>}
    </>,
    ...(set.pot ? [] : [effects.filter(Boolean).join(", ") || "×1"]),
    <>
      {percent(toNumber(chance))} <small>{toText(chance)}</small>
    </>,
  ];
}

export default {
  Rules,
  limits(table) {
    const { min, max } = limitsOf(table);
    return { ...(min > 1 && { min }), ...(max < LARGEST_BET && { max }) };
  },
  kindOf(dice) {
    const hand = handOf(dice);
    if (hand.startsWith("triple")) return { label: words().sheets.bowl.triples, order: 8 };
    return { label: markOf(hand, words().bowl), order: pointOf(hand) ?? (hand === "low-run" ? -1 : 7) };
  },
} satisfies Guide<BowlTable>;
