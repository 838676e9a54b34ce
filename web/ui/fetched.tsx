import type { ComponentType, JSX } from "preact";
import type { Book } from "../words/index.ts";
import { useLoaded } from "./hooks.ts";

/** Fetches a component's module, which lists as `books` any wording of its own. */
export type Fetch<Props = object> = () => Promise<{
  readonly default: ComponentType<Props>;
  readonly books?: readonly Book<unknown>[];
}>;

interface FetchedProps<Props> {
  readonly from: Fetch<Props>;
  readonly props: Props;
  /** Shown when the code or its wording cannot be fetched. */
  readonly failed: JSX.Element;
}

/** A component that is fetched when it is first shown, and is drawn once its wording has come too. */
export function Fetched<Props extends object>({ from, props, failed }: FetchedProps<Props>): JSX.Element | null {
  const Component = useLoaded(async () => {
    const module = await from();
    await Promise.all(module.books?.map((book) => book.load()) ?? []);
    return module.default;
  });
  if (Component === null) return failed;
  return Component ? <Component {...props} /> : null;
}
