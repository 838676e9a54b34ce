import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { JSONParser, TokenType } from "@streamparser/json";

/** A record's bytes, such as a `Blob` or a `File`. They are read twice if the entries come before the id. */
export interface RecordSource {
  stream(): ReadableStream<Uint8Array> | Promise<ReadableStream<Uint8Array>>;
}

/** A `member` is one of the record's own, such as its id. `entries` comes as one too, after its entries and emptied. */
export type RecordPart =
  | { readonly type: "entry"; readonly value: unknown }
  | { readonly type: "member"; readonly key: string; readonly value: unknown }
  | { readonly type: "no-record" | "cut-short" }
  | { readonly type: "damage"; readonly isInEntries: boolean };

/** The largest part that is read, since a part is held whole. Both figures are far beyond any entry that the rules make, however it is indented. */
const MOST = { tokens: 1_000_000, characters: 16_000_000 };
const SLICE = 65_536;

/** A record can be longer than a string may be, so it is parsed as it is read, and each part is let go. */
export async function* partsOf(source: RecordSource): AsyncGenerator<RecordPart[]> {
  const parser = new JSONParser();
  const parts: RecordPart[] = [];
  let [tokens, characters] = [0, 0];
  let [hasBegun, isInEntries] = [false, false];

  parser.onToken = ({ token }) => {
    hasBegun ||= token === TokenType.LEFT_BRACE;
    if (!hasBegun || ++tokens > MOST.tokens) throw new SyntaxError("This cannot be a record.");
  };
  parser.onValue = ({ value, key, parent, stack }) => {
    isInEntries = stack[1]?.key === "entries";
    if (isInEntries && stack.length === 2 && Array.isArray(parent)) parts.push({ type: "entry", value: parent.pop() });
    else if (stack.length === 1 && parent) {
      parts.push({ type: "member", key: `${key}`, value });
      Reflect.deleteProperty(parent, `${key}`);
    } else return;
    [tokens, characters] = [0, 0];
  };

  for await (const text of textOf(source)) {
    try {
      characters += text.length;
      if (characters > MOST.characters) throw new SyntaxError("This cannot be a record.");
      parser.write(text);
    } catch {
      return yield [...parts, hasBegun ? { type: "damage", isInEntries } : { type: "no-record" }];
    }
    yield parts.splice(0);
  }
  if (!parser.isEnded) yield [{ type: hasBegun ? "cut-short" : "no-record" }];
}

/** Notepad and PowerShell may save UTF-16, which they mark. */
async function* textOf(source: RecordSource): AsyncGenerator<string> {
  // Safari cannot loop over a stream with `for await`.
  const reader = (await source.stream()).getReader();
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for (let { value } = await reader.read(); value; { value } = await reader.read()) {
      decoder ??= new TextDecoder(getBOMEncoding(value) ?? "utf-8");
      for (let at = 0; at < value.length; at += SLICE) {
        yield decoder.decode(value.subarray(at, at + SLICE), { stream: true });
      }
    }
  } finally {
    await reader.cancel();
  }
}
