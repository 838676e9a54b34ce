import { labelOf } from "../../refusal.ts";

/** As the felt prints it. */
export const betName = (bet: string): string => (bet === "pass" ? "Pass Line" : labelOf(bet));
