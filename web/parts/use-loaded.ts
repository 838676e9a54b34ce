import { useEffect, useState } from "preact/hooks";

/** The result of `load`: undefined while it is on its way, and null if it failed. */
export function useLoaded<T>(load: () => Promise<T>): T | null | undefined {
  const [loaded, setLoaded] = useState<{ value: T | null }>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it loads once; a new key loads again
  useEffect(() => {
    load().then(
      (value) => setLoaded({ value }),
      () => setLoaded({ value: null }),
    );
  }, []);
  return loaded?.value;
}
