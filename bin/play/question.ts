/** What a question's reader gives for an answer that ends the evening. */
export const QUIT = Symbol("quit");

export interface Question<Answer> {
  readonly prompt: string;
  /** `answer` is trimmed, narrow and lower case. Undefined means nonsense, and the question is asked again. */
  read(answer: string, typed: string): Answer | typeof QUIT | undefined;
  /** What an answer must be, said after nonsense when the prompt does not say it. */
  readonly wanted?: string;
}

export const isQuit = (answer: string): boolean => ["q", "quit", "exit"].includes(answer);

export const isYes = (answer: string): boolean => ["y", "yes", "p", "play"].includes(answer);

export const isNo = (answer: string): boolean => ["n", "no"].includes(answer);

/** What was typed, in narrow lower case, without the quotes and full stops that people put round an answer. */
export const plain = (typed: string): string =>
  typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^[\s"']+|[\s"'.!。]+$/g, "");

export function either<Answer>(prompt: string, yes: Answer, no: Answer | typeof QUIT = QUIT): Question<Answer> {
  return { prompt, read: (answer) => (isYes(answer) ? yes : isNo(answer) ? no : undefined) };
}

export function yesOrNo<Answer>(question: string, yes: Answer, no: Answer | typeof QUIT = QUIT): Question<Answer> {
  return either(`${question}? (Y/N)`, yes, no);
}

export function enterTo<Answer>(act: string, then: Answer): Question<Answer> {
  const agrees = (answer: string): boolean => answer === "" || answer === act || isYes(answer);
  return { prompt: `Press Enter to ${act}:`, read: (answer) => (agrees(answer) ? then : undefined) };
}
