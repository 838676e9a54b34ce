import "./claim-notice.css";
import type { JSX } from "preact";
import { openClaims } from "../../../core/table/claims.ts";
import { isOwner } from "../../../core/table/seats.ts";
import { isFinished } from "../../../core/table/table.ts";
import { isolated } from "../../../core/words/call.ts";
import { Button, Buttons } from "../../ui/controls/button.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";

/** Shows the host that someone is asking for a seat, and hands it over in one tap. */
export function ClaimNotice({ session }: { session: Session }): JSX.Element | null {
  const t = words().seat;
  const { table } = session;
  const [claim] = openClaims(table);
  const by = session.leader();
  if (!claim || !by || isFinished(table) || !(by.id === table.host || isOwner(table, by.id))) return null;
  const answer = (granted: boolean): unknown => session.move({ type: "answer", claim: claim.id, granted }, by);
  return (
    <div key={claim.id} class="claim-notice panel stack" role="alert">
      <p>{t.claimed(isolated(claim.name))}</p>
      <Buttons>
        <Button changes onPress={() => answer(false)}>
          {t.refuse}
        </Button>
        <Button look="action" changes onPress={() => answer(true)}>
          {t.handOver}
        </Button>
      </Buttons>
    </div>
  );
}
