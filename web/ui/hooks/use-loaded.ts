import { useEffect, useState } from "preact/hooks";

/**
 * The result of `load`, which runs again when `key` changes: undefined while the first is on its way, null if it failed.
 * A result that comes when it is no longer wanted goes to `discard`.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  key?: unknown,
  discard?: (late: T) => unknown,
): T | null | undefined {
  const [loaded, setLoaded] = useState<{ value: T | null }>();
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => (isWanted ? setLoaded({ value }) : discard?.(value)),
      () => isWanted && setLoaded({ value: null }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return loaded?.value;
}
