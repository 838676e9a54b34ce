import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Gives an element the focus when it appears and when `key` changes, so that the keyboard carries on from there. */
export function useFocus<Target extends HTMLElement>(key?: unknown): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useEffect(() => element.current?.focus({ preventScroll: true }), [key]);
  return element;
}
