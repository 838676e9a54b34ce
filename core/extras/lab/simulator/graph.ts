// Most strategies come to the same few states again and again, so what a throw does from each is worked out once.
// Nodes and edges are rows of typed arrays: as objects, they were slower to follow and gave the collector work.
import { THROWS } from "../../../games/casino-craps/settle.ts";
import { totalOf } from "../../../maths/dice.ts";
import type { ThrowAccount } from "./interpreter/bankroll.ts";
import type { Interpreter } from "./interpreter/index.ts";
import { RowSet } from "./row-set.ts";
import type { SessionTotals } from "./totals.ts";

/** Nodes are numbered from here, and 0 is no node, as it is no edge. */
export const START = 1;

// An edge's columns: where its account starts, the node that it leads to, and the next edge for the same throw with
// another bankroll, which makes other bets. Edges share their accounts, so that a large graph stays in the CPU's cache.
const [ACCOUNT, TO, OTHER, EDGE_WIDTH] = [0, 1, 2, 3];

// The columns of a `ThrowAccount`.
const [LEAST, BELOW, NET, COST, WAGERED, CAPPED, SHORT, ACCOUNT_WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7];

/** How a graph's memory is divided. A node's share includes its first edge for each kind of throw. */
const SHARES = { nodes: 0.7, accounts: 0.15, otherEdges: 0.15 };

/** The states that sessions have come to, and the throws between them. */
export class StateGraph {
  /** The kind of each of `THROWS`. Unless a bet needs the faces, throws of one total are of one kind. */
  readonly kinds: Uint8Array;
  readonly #kindCount: number;
  readonly #state: Interpreter;
  readonly #nodes: RowSet;
  readonly #accounts: RowSet;
  /** The first edge of each node and kind of throw, and after all of those the others. */
  readonly #edges: Int32Array;
  #freeEdge: number;

  constructor(state: Interpreter, bytes: number) {
    const needsFaces = state.felt.some(({ bet }) => bet.faces);
    const names = THROWS.map((dice) => (needsFaces ? `${dice.toSorted()}` : totalOf(dice)));
    const distinct = [...new Set(names)];
    const rowsIn = (share: number, rowBytes: number): number => Math.ceil((bytes * share) / rowBytes);
    const mostNodes = rowsIn(SHARES.nodes, 8 * (state.size + 1) + 4 * EDGE_WIDTH * distinct.length);
    this.kinds = Uint8Array.from(names, (name) => distinct.indexOf(name));
    this.#kindCount = distinct.length;
    this.#state = state;
    this.#nodes = new RowSet(state.size, mostNodes);
    this.#accounts = new RowSet(ACCOUNT_WIDTH, rowsIn(SHARES.accounts, 8 * (ACCOUNT_WIDTH + 1)));
    this.#freeEdge = (mostNodes + 1) * distinct.length * EDGE_WIDTH;
    this.#edges = new Int32Array(this.#freeEdge + rowsIn(SHARES.otherEdges, 4 * EDGE_WIDTH) * EDGE_WIDTH);
    this.here();
  }

  get nodeCount(): number {
    return this.#nodes.size;
  }

  /**
   * Plays on from a node as far as the edges are known, and gives the node that it came to. Nearly all the time is
   * spent here, so it does in variables what `SessionTotals.add` does.
   */
  follow(from: number, totals: SessionTotals, thrown: Uint8Array, until: number): number {
    const edges = this.#edges;
    const accounts = this.#accounts.cells;
    const { chips, target } = totals;
    let { throws, net, cost, wagered, needs, lastSettled } = totals;
    let node = from;
    while (throws < until && net < target) {
      const edge = this.#edgeFrom(node, thrown[throws] as number, chips + net);
      if (edge === 0) break;
      const account = edges[edge + ACCOUNT] as number;
      const least = (accounts[account + LEAST] as number) - net;
      const settled = accounts[account + WAGERED] as number;
      throws++;
      if (least > needs) needs = least;
      if (accounts[account + CAPPED] === 1) totals.capped = true;
      if (accounts[account + SHORT] === 1) totals.noteShort(throws);
      // A branch here would be mispredicted on every third throw.
      lastSettled += (throws - lastSettled) * +(settled > 0);
      net += accounts[account + NET] as number;
      cost += accounts[account + COST] as number;
      wagered += settled;
      node = edges[edge + TO] as number;
    }
    totals.throws = throws;
    totals.net = net;
    totals.cost = cost;
    totals.wagered = wagered;
    totals.needs = needs;
    totals.lastSettled = lastSettled;
    return node;
  }

  #firstEdge(node: number, thrown: number): number {
    return (node * this.#kindCount + (this.kinds[thrown] as number)) * EDGE_WIDTH;
  }

  /** An edge that is yet to be recorded has the empty account 0, which fits no bankroll. */
  #edgeFrom(node: number, thrown: number, worth: number): number {
    const edges = this.#edges;
    const accounts = this.#accounts.cells;
    for (let edge = this.#firstEdge(node, thrown); edge !== 0; edge = edges[edge + OTHER] as number) {
      const account = edges[edge + ACCOUNT] as number;
      if (worth >= (accounts[account + LEAST] as number) && worth < (accounts[account + BELOW] as number)) return edge;
    }
    return 0;
  }

  /** Puts the session in a node's state. */
  visit(node: number): void {
    this.#state.restore(this.#nodes.cells, node * this.#nodes.draft.length);
  }

  /** The node of the session's state, or none if that is new and there is no room. */
  here(): number {
    this.#state.save(this.#nodes.draft);
    return this.#nodes.findOrAdd();
  }

  /** Keeps the throw that has just been played from a node, if there is room, and gives the node that it led to. */
  record(from: number, thrown: number, played: ThrowAccount): number {
    const edges = this.#edges;
    const to = this.here();
    const first = this.#firstEdge(from, thrown);
    const edge = edges[first + TO] === 0 ? first : this.#freeEdge;
    const account = to && edge < edges.length ? this.#accountOf(played) : 0;
    if (account === 0) return to;
    edges[edge + ACCOUNT] = account * ACCOUNT_WIDTH;
    edges[edge + TO] = to;
    if (edge === first) return to;
    // The first edge to be met is the likeliest, and stays in front.
    edges[edge + OTHER] = edges[first + OTHER] as number;
    edges[first + OTHER] = edge;
    this.#freeEdge += EDGE_WIDTH;
    return to;
  }

  #accountOf({ least, below, net, cost, wagered, capped, short }: ThrowAccount): number {
    this.#accounts.draft.set([least, below, net, cost, wagered, Number(capped), Number(short)]);
    return this.#accounts.findOrAdd();
  }
}
