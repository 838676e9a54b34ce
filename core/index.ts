// What `import … from "dicehall"` gives. Each name here is a promise to other people's programs.

// Each game declares its own events, and these imports carry them into the published `Event`.
import "./games/casino-craps/index.ts";
import "./games/chinchirorin/round.ts";
import "./games/craps/line.ts";

export type { Seat } from "./client/client.ts";
export { type Client, connect, openInMemory } from "./client/connect.ts";
export type { Alarm, Update } from "./client/connection.ts";
export type { PlayerMove } from "./client/transport.ts";
export {
  type Figures,
  type Replay,
  type ReplayOptions,
  type SessionResult,
  type SimulateOptions,
  simulate,
} from "./extras/lab/index.ts";
export { checkRecord, type RecordVerdict } from "./fair/record.ts";
export type { RecordSource } from "./fair/record-parts.ts";
export type { TableView } from "./protocol/messages.ts";
export { isRefusal, type WordedRefusal as Refusal } from "./refusal.ts";
export { type CrapsThrow, chinchirorinHand, crapsThrow, type ScoredHand } from "./scoring.ts";
export type { Action, Entry, Event } from "./table/log.ts";
export type { AskedSettings } from "./table/settings.ts";
export type { GameId, Player, Table } from "./table/table.ts";
