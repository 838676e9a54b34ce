// Someone in a new browser asks for the seat that they had in another, and the host hands it over or refuses.
import { type Refusal, refuse } from "../refusal.ts";
import { follows } from "./editions.ts";
import type { Dealer, Game } from "./game.ts";
import { CLAIMS_IN_A_LIFE } from "./limits.ts";
import type { Move } from "./log.ts";
import { freeName } from "./name.ts";
import { isOwner, sit } from "./seats.ts";
import type { Claim, Table } from "./table.ts";

export const openClaims = ({ claims = [] }: Table): Claim[] => claims.filter(({ granted }) => granted === undefined);

export function claimSeat(dealer: Dealer, { person, name }: Pick<Claim, "person" | "name">): Refusal | undefined {
  const { claims = [] } = dealer.table;
  if (!follows(dealer.table, "identities")) return refuse("olderTable");
  if (claims.length >= CLAIMS_IN_A_LIFE) return refuse("tooManyClaims");
  dealer.emit({ type: "claimed", claim: { id: `c${claims.length + 1}`, person, name } });
}

/** Someone who had left, or has not been at this table, is seated as well. */
export function answerClaim(game: Game, dealer: Dealer, move: Move & { type: "answer" }): Refusal | undefined {
  const claim = openClaims(dealer.table).find(({ id }) => id === move.claim);
  if (!claim) return refuse("noClaim");
  if (move.granted) {
    const { person } = claim;
    const seat = dealer.table.players.find((player) => player.person === person);
    if (isOwner(dealer.table, seat?.id)) return refuse("ownersSeat", { name: claim.name });
    const name = freeName(dealer.table, seat?.name ?? claim.name);
    const refusal = sit(game, dealer, { type: "sit", name, by: seat?.id, as: "member", person });
    if (refusal) return refusal;
  }
  dealer.emit({ type: "answered", claim: { ...claim, granted: move.granted } });
}
