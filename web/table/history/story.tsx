import "./history.css";
import type { JSX } from "preact";
import { invitePathOf } from "../../../core/protocol/addresses.ts";
import { roundNumberOf, type ThrowBeat } from "../../../core/table/beats.ts";
import { coursesOf } from "../../../core/table/courses.ts";
import { inOneLine } from "../../../core/words/call.ts";
import { storyOf } from "../../../core/words/narration/story.ts";
import { summaryOf } from "../../../core/words/summary.ts";
import { linkTo } from "../../route.ts";
import { Button } from "../../ui/controls/button.tsx";
import { say } from "../../ui/toast.tsx";
import { words } from "../../words/index.ts";
import type { Session } from "../session.ts";
import { pictureOf } from "./picture.ts";
import { ScorePlot } from "./plots.tsx";

interface Props {
  readonly session: Session;
  readonly throws: readonly ThrowBeat[];
  readonly onReplay: (throws: readonly ThrowBeat[]) => unknown;
}

/** How the scores have moved. At a podium it also tells the match's story, and offers that as a picture. */
export function Story({ session, throws, onReplay }: Props): JSX.Element {
  const t = words().sheets;
  const { table, game, reader, venue } = session;
  const courses = coursesOf(game.rules, table, throws);
  if (!table.podium) return <ScorePlot courses={courses} />;
  const { lead, chase, moments } = storyOf(words(), table, courses, throws, reader.value);

  async function share(): Promise<void> {
    const link = linkTo(venue.isOnline ? invitePathOf(table) : "/");
    const title = t.standings.summary(words().games[table.game].name, table.rounds);
    const picture = await pictureOf(title, courses, storyOf(words(), table, courses, throws, null), link);
    await passOn(picture, summaryOf(words(), game.rules, table, link));
  }

  return (
    <div class="story stack">
      {chase && <b>{chase}</b>}
      <ul>
        {moments.map(({ title, text, throws: shown }) => (
          <li key={title}>
            <Button look="row" onPress={() => onReplay(shown)}>
              <span>
                <b>{title}</b> {text}
              </span>
              <small>▶ {t.history.round(roundNumberOf(shown[0]), roundNumberOf(shown.at(-1)))}</small>
            </Button>
          </li>
        ))}
      </ul>
      <Button class="lit" onPress={share}>
        {t.story.share}
      </Button>
      {lead.length > 0 && <p>{inOneLine(lead)}</p>}
      <ScorePlot courses={courses} />
    </div>
  );
}

/** Hands a picture and its text to the device's share sheet. Where that takes no files, the picture is downloaded. */
async function passOn(picture: Blob, text: string): Promise<void> {
  const file = new File([picture], "dicehall.png", { type: picture.type });
  try {
    if (navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file], text });
  } catch (error) {
    // The player closed the share sheet, or tapped twice while it opened.
    if (error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(words().sheets.story.saved);
}
