import { report } from "./figures.ts";
import { WORKERS, withServers } from "./servers.ts";
import { Table } from "./tables.ts";

const EVENING_MS = 2 * 3_600_000;
const SHOWING_MS = 3000;
const HIBERNATION_MS = 10_000;

/** Four players for two hours, on the meter's clock. Each tap comes 1 to 3 s after the table is ready for it. */
class Evening {
  elapsed = 0;
  #taps = 0;

  constructor(table) {
    this.table = table;
  }

  async pass(ms) {
    const { server, view } = this.table;
    if (ms > HIBERNATION_MS) await server.evict(view.id);
    this.elapsed += ms;
    return JSON.parse(await server.call("GET", `/pass/${view.id}/${ms}`));
  }

  /** Everyone makes up their mind at the same time, so their taps share the thinking. */
  async betAll(slipOf) {
    const slips = this.table.view.players.map((player) => [player.id, slipOf(player)]).filter(([, slip]) => slip);
    for (const [id, slip] of slips) {
      await this.pass(Math.round((2 * this.#thinking()) / slips.length));
      await this.table.bet(id, slip);
    }
  }

  async roll(route) {
    await this.pass(this.#thinking());
    const before = this.table.view.throws;
    await this.table.roll(route);
    await this.pass(Math.min(3, this.table.view.throws - before) * SHOWING_MS);
  }

  #thinking() {
    return 1000 + ((this.#taps++ * 737) % 2001);
  }
}

const PLAY = {
  craps: (evening) => evening.roll(),

  async chinchirorin(evening) {
    const { stage } = evening.table.view.turn;
    if (stage === "betting") await evening.betAll(() => ({ bets: { stake: 10 } }));
    await evening.roll(evening.table.view.turn.thrower === "house" ? "/turn" : "/roll");
  },

  async "casino-craps"(evening) {
    const { point, thrower } = evening.table.view.turn;
    const due = point === null ? "pass" : "pass-odds";
    await evening.betAll(({ bets }) => !bets[due] && { bets: { [due]: 10 } });
    await evening.betAll(({ id }) => id !== thrower && { ready: true });
    await evening.roll();
  },
};

export async function evenings() {
  for (const [game, play] of Object.entries(PLAY)) {
    await withServers([WORKERS.metered], async (server) => {
      const table = await Table.open(server, { game, chips: 100_000 }, 4, 4);
      const evening = new Evening(table);
      while (evening.elapsed < EVENING_MS) await play(evening);
      const { seq: actions, throws } = table.view;
      // The players close their tabs, and the clock runs out on one after another.
      const bill = await evening.pass(600_000);

      const rows = bill.rowsWritten + bill.alarmsSet;
      const counts = [
        `${(rows / actions).toFixed(2)}: ${rows} rows (${bill.alarmsSet} alarms) for ${actions} actions`,
        `${throws} throws, ${bill.requests} Worker and ${bill.requests + bill.alarmsRung} object requests`,
        `${bill.rowsRead} rows read, ${(bill.bytes / 1000).toFixed(0)} kB stored`,
      ];
      report(`Rows written for an action, an evening of ${game}`, counts.join("; "), "1.2", rows / actions <= 1.2);
    });
  }
}
