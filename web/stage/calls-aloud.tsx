import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { toggle } from "../storage.ts";
import { Check } from "../ui/controls/field.tsx";
import { language, words } from "../words/index.ts";

const callsAloud = toggle("calls-aloud", false);

/** Some browsers have no speech, and others list their voices only a while after they are first asked. */
const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const voicesChanged = signal(0);

/** A voice that is not local would send the players' names to its maker's server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  if (speech) speech.onvoiceschanged ??= () => voicesChanged.value++;
  void voicesChanged.value;
  const voices = speech?.getVoices().filter(({ localService, lang }) => localService && lang.startsWith(language()));
  return voices?.find((voice) => voice.default) ?? voices?.[0];
}

/** Says a call if that was chosen, in place of any that is still being said. */
export function sayAloud(call: string): void {
  const voice = callsAloud.peek() && localVoice();
  if (!voice) return;
  // A voice would read 4-5-6 as a date, or as a sum.
  const text = call.replace(/(?<=\d)-(?=\d)/g, ", ");
  speech?.cancel();
  speech?.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.15 }));
}

// Asking early has the voices listed by the first call. An iPhone speaks only once it has spoken during a tap.
callsAloud.subscribe((isOn) => {
  if (!isOn) return speech?.cancel();
  speech?.getVoices();
  addEventListener("click", () => speech?.speak(new SpeechSynthesisUtterance("")), { once: true });
});

/** The setting, for any screen that offers it. */
export function CallsAloud(): JSX.Element {
  const t = words();
  return (
    <div>
      <Check label={t.callsAloud} on={callsAloud} />
      {callsAloud.value && !localVoice() && <small role="status">{t.noVoice}</small>}
    </div>
  );
}
