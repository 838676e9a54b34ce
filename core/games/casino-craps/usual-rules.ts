import type { CasinoRules } from "./state.ts";

/** The house rules of a table that asks for none. */
export const USUAL_RULES: CasinoRules = {
  odds: "3-4-5",
  field: "double",
  bar: 12,
  commission: "on-win",
  bonus: "30-30-150",
  crapless: false,
};
