// Most strategies come to the same few states again and again, so what a throw does from each is worked out once.
// Nodes and edges are rows of typed arrays: as objects, they were slower to follow and gave the collector work.
import { THROWS } from "../../../games/casino-craps/settle.ts";
import { totalOf } from "../../../maths/dice.ts";
import type { ThrowAccount } from "./interpreter/bankroll.ts";
import type { SessionState } from "./interpreter/state.ts";
import type { SessionTotals } from "./totals.ts";

/** Nodes are numbered from here, and 0 is no node, as it is no edge. */
export const START = 1;

// An edge's columns: a `ThrowAccount`, the node that it leads to, and the next edge for the same throw with another
// bankroll, which makes other bets.
const [LEAST, BELOW, NET, COST, WAGERED, FLAGS, TO, OTHER, EDGE_WIDTH] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [CAPPED, SHORT] = [1, 2];

function hashOf(numbers: Float64Array): number {
  let hash = 0;
  for (const number of numbers) hash = (Math.imul(hash ^ (hash >>> 15) ^ number, 0x85ebca6b) + 1) | 0;
  return hash >>> 2;
}

/** The states that sessions have come to, and the throws between them. */
export class StateGraph {
  /** The kind of each of `THROWS`. Unless a bet needs the faces, throws of one total are of one kind. */
  readonly kinds: Uint8Array;
  readonly #kindCount: number;
  readonly #edges: Float64Array;
  /** Where the row of the first edge starts, for each node and kind of throw. */
  readonly #firstEdges: Int32Array;
  nodeCount = 0;
  readonly #mostNodes: number;
  #lastEdge = 0;

  readonly #state: SessionState;
  readonly #now: Float64Array;
  readonly #saved: Float64Array;
  /** A hash table of the nodes, never more than half full. */
  readonly #slots: Int32Array;

  /** Half of `bytes` is for nodes and half for edges. What is never written to takes no memory. */
  constructor(state: SessionState, bytes: number) {
    const needsFaces = state.felt.some(({ bet }) => bet.faces);
    const names = THROWS.map((dice) => (needsFaces ? `${dice.toSorted()}` : totalOf(dice)));
    const distinct = [...new Set(names)];
    this.kinds = Uint8Array.from(names, (name) => distinct.indexOf(name));
    this.#kindCount = distinct.length;
    this.#state = state;
    this.#now = new Float64Array(state.size);
    this.#mostNodes = Math.ceil(bytes / 2 / (8 * state.size + 4 * (this.#kindCount + 2)));
    this.#saved = new Float64Array((this.#mostNodes + 1) * state.size);
    this.#slots = new Int32Array(2 * this.#mostNodes);
    this.#firstEdges = new Int32Array((this.#mostNodes + 1) * this.#kindCount);
    this.#edges = new Float64Array(Math.ceil(bytes / 2 / 8));
    this.here();
  }

  /**
   * Plays on from a node as far as the edges are known, and gives the node that it came to. Nearly all the time is
   * spent here, so it does in variables what `SessionTotals.add` does.
   */
  follow(from: number, totals: SessionTotals, thrown: Uint8Array, until: number): number {
    const edges = this.#edges;
    const { chips, target } = totals;
    let { throws, net, cost, wagered, needs, lastSettled } = totals;
    let node = from;
    while (throws < until && net < target) {
      const edge = this.#edgeFrom(node, thrown[throws] as number, chips + net);
      if (edge === 0) break;
      const least = (edges[edge + LEAST] as number) - net;
      const settled = edges[edge + WAGERED] as number;
      throws++;
      if (least > needs) needs = least;
      const flags = (edges[edge + FLAGS] as number) | 0;
      if (flags & CAPPED) totals.capped = true;
      if (flags & SHORT) totals.noteShort(throws);
      // A branch here would be mispredicted on every third throw.
      lastSettled += (throws - lastSettled) * +(settled > 0);
      net += edges[edge + NET] as number;
      cost += edges[edge + COST] as number;
      wagered += settled;
      node = (edges[edge + TO] as number) | 0;
    }
    totals.throws = throws;
    totals.net = net;
    totals.cost = cost;
    totals.wagered = wagered;
    totals.needs = needs;
    totals.lastSettled = lastSettled;
    return node;
  }

  #edgeFrom(node: number, thrown: number, worth: number): number {
    const edges = this.#edges;
    let edge = this.#firstEdges[node * this.#kindCount + (this.kinds[thrown] as number)] as number;
    while (edge !== 0 && (worth < (edges[edge + LEAST] as number) || worth >= (edges[edge + BELOW] as number))) {
      edge = (edges[edge + OTHER] as number) | 0;
    }
    return edge;
  }

  /** Puts the session in a node's state. */
  visit(node: number): void {
    this.#state.restore(this.#saved, node * this.#now.length);
  }

  /** The node of the session's state, or none if that is new and there is no room. */
  here(): number {
    const [now, slots] = [this.#now, this.#slots];
    this.#state.save(now);
    let slot = hashOf(now) % slots.length;
    for (; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      if (this.#isNow(slots[slot] as number)) return slots[slot] as number;
    }
    if (this.nodeCount === this.#mostNodes) return 0;
    slots[slot] = ++this.nodeCount;
    this.#saved.set(now, this.nodeCount * now.length);
    return this.nodeCount;
  }

  #isNow(node: number): boolean {
    const [now, saved] = [this.#now, this.#saved];
    for (let at = 0; at < now.length; at++) if (saved[node * now.length + at] !== now[at]) return false;
    return true;
  }

  /** Keeps the throw that has just been played from a node, and gives the node that it led to. None if it is full. */
  record(from: number, thrown: number, { least, below, net, cost, wagered, capped, short }: ThrowAccount): number {
    const [edges, firstEdges] = [this.#edges, this.#firstEdges];
    const edge = this.#lastEdge + EDGE_WIDTH;
    const to = edge + EDGE_WIDTH > edges.length ? 0 : this.here();
    if (to === 0) return 0;
    const place = from * this.#kindCount + (this.kinds[thrown] as number);
    const first = firstEdges[place] as number;
    const flags = (capped ? CAPPED : 0) | (short ? SHORT : 0);
    edges.set([least, below, net, cost, wagered, flags, to, edges[first + OTHER] as number], edge);
    // The first to be met is the likeliest, and stays in front.
    if (first === 0) firstEdges[place] = edge;
    else edges[first + OTHER] = edge;
    this.#lastEdge = edge;
    return to;
  }
}
