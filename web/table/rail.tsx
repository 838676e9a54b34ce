import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { REACTIONS, WATCHERS_COUNTED } from "../../core/protocol/messages.ts";
import { Icon } from "../parts/icon.tsx";
import { words } from "../words/index.ts";
import type { Company } from "./company.ts";
import type { Session } from "./session.ts";
import { show } from "./show.ts";

export function Rail({ session, company }: { session: Session; company: Company }): JSX.Element {
  const { game, fair } = session.table;
  const watchers = company.presence.value?.watchers ?? 0;
  const notes = [!fair && words().realDice, watchers > 0 && words().watching(watchers, watchers >= WATCHERS_COUNTED)];
  return (
    <header class="rail">
      <h1>
        {words().games[game].name} <small>{notes.filter(Boolean).join(" · ")}</small>
      </h1>
      {session.me.value && <Reactions company={company} />}
      <button type="button" onClick={() => show(session, "rules")}>
        {words().rules}
      </button>
      <button type="button" class="invite" onClick={() => show(session, "invite")}>
        {words().invite}
      </button>
      <button type="button" class="icon" aria-label={words().menu} onClick={() => show(session, "menu")}>
        <Icon name="menu" />
      </button>
    </header>
  );
}

function Reactions({ company }: { company: Company }): JSX.Element {
  const tray = useRef<HTMLDivElement>(null);
  return (
    <>
      <button type="button" class="icon" aria-label={words().react} popovertarget="reactions">
        <Icon name="smile" />
      </button>
      <div ref={tray} id="reactions" class="reactions" popover="auto">
        {REACTIONS.map((emoji) => (
          <button
            key={emoji}
            type="button"
            onClick={() => {
              company.react(emoji);
              tray.current?.hidePopover();
            }}
          >
            {emoji}
          </button>
        ))}
      </div>
    </>
  );
}
