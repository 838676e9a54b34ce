import type { JSX } from "preact";
import type { PlayerId } from "../../../core/table/table.ts";
import type { Session } from "../session.ts";
import { Invite } from "./invite.tsx";
import { leaveOrAsk } from "./leave.tsx";
import { loadHistory, Menu } from "./menu.tsx";
import { Proof } from "./proof.tsx";
import { loadRules } from "./rules.tsx";
import { AddComputer, AddPlayer } from "./seating.tsx";
import { Standings } from "./standings.tsx";

export type SheetName =
  "menu" | "invite" | "standings" | "addPlayer" | "addComputer" | "proof" | "leave" | "rules" | "linkedRound";

type Opener = (session: Session, player?: PlayerId) => JSX.Element | null | Promise<JSX.Element>;

/** Those that the table itself opens. One that finds nothing to ask gives null. */
export const SHEETS: Readonly<Record<SheetName, Opener>> = {
  menu: (session) => <Menu session={session} />,
  invite: (session) => <Invite session={session} />,
  standings: (session, player) => <Standings key={player} session={session} about={player} />,
  addPlayer: (session) => <AddPlayer session={session} />,
  addComputer: (session) => <AddComputer session={session} />,
  proof: (session) => <Proof session={session} />,
  leave: leaveOrAsk,
  rules: loadRules,
  linkedRound: async (session) => (await loadHistory()).linkedRound(session),
};
