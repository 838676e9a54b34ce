import type { JSX } from "preact";
import { boxNumbers, layoutOf } from "../../../core/games/casino-craps/layout.ts";
import { NEW_HAND } from "../../../core/games/casino-craps/state.ts";
import { short } from "../../../core/words/numbers.ts";
import { chipClass } from "../../ui/pieces/chip.tsx";
import { words } from "../../words/index.ts";
import type { Bettor } from "./bettor.ts";
import { Spot } from "./spot.tsx";

/** The bets that have a spot on a phone's felt. The rest are in the sheet. */
export const ON_THE_FELT = /^(place|field|(dont-)?(pass|come))/;

export function Felt({ bettor }: { bettor: Bettor }): JSX.Element {
  const t = words().casino;
  const { rules, play } = bettor.table;
  const numbers = boxNumbers(rules);
  const twelve = layoutOf(rules)
    .get("field")
    ?.fate({ ...NEW_HAND, point: null }, [6, 6]);
  return (
    <section class="layout" aria-label={t.felt}>
      <p class="unseen">{play.point ? t.pointOn(play.point) : t.comeOutRoll}</p>
      <div class={`boxes ${numbers.length > 6 ? "crapless" : ""}`}>
        {numbers.map((number) => (
          <Box key={number} bettor={bettor} number={number} />
        ))}
      </div>
      <div class="strip">
        <Spot bettor={bettor} id="come" class="come wide" note="" />
        <Spot bettor={bettor} id="dont-come" class="minor" note={t.bar(rules.bar)} />
        {play.point === null && (
          <i class="puck" aria-hidden="true">
            {t.puck.off}
          </i>
        )}
      </div>
      <div class="strip">
        <Spot
          bettor={bettor}
          id="field"
          class="field-bet wide"
          note={
            <>
              <em>2 (2:1)</em> · 3 · 4 · 9 · 10 · 11 ·{" "}
              <em>12 ({twelve?.outcome === "win" && twelve.odds.join(":")})</em>
            </>
          }
        />
      </div>
      {!rules.crapless && (
        <div class="strip">
          <Spot bettor={bettor} id="dont-pass" class="dont wide" note={t.bar(rules.bar)} />
          <Spot bettor={bettor} id="dont-pass-odds" class="minor odds">
            {t.odds}
          </Spot>
        </div>
      )}
      <div class="strip line">
        <Spot bettor={bettor} id="pass" class="pass wide" note="" />
        <Spot bettor={bettor} id="pass-odds" class="minor odds">
          {t.odds}
        </Spot>
      </div>
    </section>
  );
}

/** A number, with the come bets that have travelled to it. Tapping one of those gives it odds. */
function Box({ bettor, number }: { bettor: Bettor; number: number }): JSX.Element {
  const bets = bettor.me.value?.bets ?? {};
  const others = ["come", "dont-come", "buy", "lay", "lose"].map((family) => `${family}-${number}`);
  return (
    <div class="box" data-place={`box-${number}`}>
      {["dont-come", "come"].map((family) => {
        const flat = bets[`${family}-${number}`];
        return (
          flat && (
            <Spot
              key={family}
              bettor={bettor}
              id={`${family}-odds-${number}`}
              class="travelled"
              note={
                <>
                  {words().casino.bet(family)} <span class="unseen">{flat}</span>
                </>
              }
            >
              <span class={chipClass(flat)}>{short(flat)}</span>
            </Spot>
          )
        );
      })}
      <Spot bettor={bettor} id={`place-${number}`} class="number" beside={others}>
        {number}
      </Spot>
      {bettor.table.play.point === number && (
        <i class="puck on" aria-hidden="true">
          {words().casino.puck.on}
        </i>
      )}
    </div>
  );
}
