import type { FetchAdviser } from "../games/casino-craps/adviser.ts";
import type { Door } from "../pages/home/home.tsx";
import type { Resume } from "../pages/home/places.tsx";
import type { Fetch } from "../ui/fetched.tsx";

/** All that the centre knows of something that is built on it. */
export interface Extra {
  /** By the first word of their address, such as `/lab`. */
  readonly pages: Readonly<Record<string, Fetch>>;
  readonly door: Door;
  /** Where the player last was in it. The front page lists that under their room. */
  readonly resume?: Resume;
  readonly adviser?: FetchAdviser;
}
