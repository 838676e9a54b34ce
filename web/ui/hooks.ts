import { type ReadonlySignal, signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { go, hashChanges, linkTo } from "../route.ts";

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

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Dicehall`;
    return () => {
      document.title = "Dicehall";
    };
  }, [title]);
}

/** Gives an element the focus when it appears and when `key` changes, so that the keyboard carries on from there. */
export function useFocus<Target extends HTMLElement>(key?: unknown): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), [key]);
  return element;
}

/** Scrolls to the top and takes the focus, for a screen that replaces another at the same address. */
export function useStart<Target extends HTMLElement>(): RefObject<Target | null> {
  useEffect(() => scrollTo(0, 0), []);
  return useFocus<Target>();
}

/** The address that a page was opened at, and the way to turn the page to another address of its own. */
export function useAddress(): [href: string, turnTo: (address: string) => void] {
  const href = useMemo(() => signal(location.href), [hashChanges.value]);
  function turnTo(address: string): void {
    go(address, "replaceState");
    href.value = linkTo(address);
  }
  return [href.value, turnTo];
}

/** Whether a media query holds, kept up to date for as long as the page is open. */
export function matching(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}
