import "./sheets.css";
import type { JSX } from "preact";
import type { Session } from "../table/session.ts";
import { AddPlayer } from "./add-player.tsx";
import { Invite } from "./invite.tsx";
import { loadHistory, Menu } from "./menu.tsx";
import { Proof } from "./proof.tsx";
import { loadRules } from "./rules.tsx";
import { Standings } from "./standings.tsx";

const SHEETS = {
  menu: (session) => <Menu session={session} />,
  invite: (session) => <Invite session={session} />,
  standings: (session) => <Standings session={session} />,
  addPlayer: (session) => <AddPlayer session={session} />,
  proof: (session) => <Proof session={session} />,
  rules: loadRules,
  linkedRound: async (session) => (await loadHistory()).linkedRound(session),
} satisfies Record<string, (session: Session) => JSX.Element | Promise<JSX.Element>>;

export type SheetName = keyof typeof SHEETS;

export async function loadSheet(session: Session, name: SheetName): Promise<JSX.Element> {
  return SHEETS[name](session);
}
