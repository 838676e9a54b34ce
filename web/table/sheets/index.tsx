import type { JSX } from "preact";
import type { PlayerId } from "../../../core/table/table.ts";
import type { Session } from "../session.ts";
import { AddComputer, AddPlayer, Invite } from "./invite.tsx";
import { Menu } from "./menu.tsx";
import { Proof } from "./proof.tsx";
import { loadRules } from "./rules.tsx";
import { leaveOrAsk, seatSheet } from "./seat.tsx";
import { linkedRound, Standings } from "./standings.tsx";

type Opener = (session: Session, player?: PlayerId) => JSX.Element | null | Promise<JSX.Element>;

/** The sheets that the table itself opens. An opener that finds nothing to ask gives null. */
const OPENERS = {
  menu: (session) => <Menu session={session} />,
  invite: (session) => <Invite session={session} />,
  standings: (session) => <Standings key={session.table.podium} session={session} />,
  seat: (session, player) => seatSheet(session, player) ?? <Standings session={session} />,
  addPlayer: (session) => <AddPlayer session={session} />,
  addComputer: (session) => <AddComputer session={session} />,
  proof: (session) => <Proof session={session} />,
  leave: leaveOrAsk,
  rules: loadRules,
  linkedRound,
} satisfies Record<string, Opener>;

export type SheetName = keyof typeof OPENERS;
export const SHEETS: Readonly<Record<SheetName, Opener>> = OPENERS;
