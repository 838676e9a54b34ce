import { createContext } from "preact";
import type { Fetch } from "../../ui/fetched.tsx";
import type { Bettor } from "./bettor.ts";

export type FetchAdviser = Fetch<{ bettor: Bettor }>;

/** What takes the coach's place for a player who follows a strategy. An extra supplies it, or else there is none. */
export const Adviser = createContext<FetchAdviser | undefined>(undefined);
