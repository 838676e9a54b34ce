// Throws at a full table, as one player's page sees them.
import { TIMING } from "../../web/stage/pace.ts";

const PLAYERS = 8;

/** Seats the players, and opens the first one's page. Gives the page, and the way to make each throw. */
export async function sitDown(site, browser, { game, rules, bets, device }) {
  const table = await site.open({ game, rules, chips: 100_000, clock: 0 });
  const seats = [];
  for (let seat = 1; seat <= PLAYERS; seat++) seats.push(await table.seat(`Player ${seat}`));
  const page = await browser.newPage(device);
  await page.goto(`${table.link}#seat=${seats[0].token}`);

  /** Puts the bets down. The page's own player throws with a tap, and the others over HTTP. */
  async function ready() {
    const { turn } = await table.read();
    const open = bets && turn.stage !== "banker" && turn.stage !== "players";
    for (const seat of seats) if (open && seat.id !== turn.banker) await seat.bet(bets);
    const { thrower } = (await table.read()).turn;
    if (thrower !== seats[0].id) return () => seats.find((seat) => seat.id === thrower).roll();
    // Finding the button runs scripts in the page, so it is done before the throw.
    const { x, y, width, height } = await page.locator(".action:not(.idle)").boundingBox();
    const centre = [x + width / 2, y + height / 2];
    return () => (device.hasTouch ? page.touchscreen.tap(...centre) : page.mouse.click(...centre));
  }

  /** Traces one throw, from its request until its chips have landed. */
  async function traceThrow(categories) {
    const roll = await ready();
    const { throws } = await table.read();
    await page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => requestIdleCallback(resolve))));
    await browser.startTracing(page, { categories });
    await roll();
    // This is the span that is measured, not a wait for something to happen.
    await new Promise((resolve) => setTimeout(resolve, TIMING.read));
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const shown = (await table.read()).throws > throws && (await page.locator(".call").isVisible());
    if (!shown) throw new Error(`Throw ${throws + 1} of ${game} was not shown.`);
    return traceEvents;
  }

  return { page, traceThrow };
}
