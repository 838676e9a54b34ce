import { PLAN_PATH } from "../../../core/extras/lab/addresses.ts";
import type { Bookmark } from "../../pages/home/places.tsx";
import { kept } from "../../storage.ts";

/** The plan that was last looked at, for the front page. */
export const lastPlan = kept("last-plan", (stored): Bookmark | undefined => {
  const { to, name } = Object(stored);
  return typeof to === "string" && to.startsWith(PLAN_PATH) && typeof name === "string" ? { to, name } : undefined;
});
