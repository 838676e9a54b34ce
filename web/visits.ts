import { bytesToHex } from "@noble/hashes/utils.js";
import type { GameId, PlayerId } from "../core/table/table.ts";
import { keysStarting, load, save } from "./storage.ts";

export type Tokens = Readonly<Record<PlayerId, string>>;

/** What this browser keeps of one table. Each has its own key, so that tabs at different tables never collide. */
export interface Visit {
  readonly format: 1;
  readonly id: string;
  readonly game: GameId;
  readonly time: number;
  /** The seats that this browser holds. */
  readonly tokens: Tokens;
  /** The token for its next seat. It is kept before it is sent, so that a double click or a lost reply makes one seat. */
  readonly spare: string;
}

/** `getRandomValues` is there on plain http too, where `randomUUID` is not. */
export const randomText = (): string => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

export function visit(id: string, game: GameId, change: (visit: Visit) => Partial<Visit> = () => ({})): Visit {
  const known = load<Visit>(`table.${id}`) ?? { format: 1, id, game, time: 0, tokens: {}, spare: randomText() };
  const changed = { ...known, time: Date.now(), ...change(known) };
  save(`table.${id}`, changed);
  return changed;
}

export function keepSeat(id: string, game: GameId, player: PlayerId, token: string): Tokens {
  return visit(id, game, ({ tokens, spare }) => ({
    tokens: { ...tokens, [player]: token },
    spare: spare === token ? randomText() : spare,
  })).tokens;
}

export const forget = (id: string): void => save(`table.${id}`, undefined);

export function recentVisits(): Visit[] {
  return keysStarting("table.")
    .flatMap((key) => load<Visit>(key) ?? [])
    .sort((a, b) => b.time - a.time);
}
