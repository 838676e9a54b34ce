import { useEffect, useState } from "preact/hooks";

/** The result of `load`, which runs once: undefined while it is on its way, and null if it failed. */
export function useLoaded<T>(load: () => Promise<T>): T | null | undefined {
  const [loaded, setLoaded] = useState<{ value: T | null }>();
  useEffect(() => {
    load().then(
      (value) => setLoaded({ value }),
      () => setLoaded({ value: null }),
    );
  }, []);
  return loaded?.value;
}
