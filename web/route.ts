import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** Counts the links followed that differ only after the #. These do not load the page again, so it must look for itself. */
export const hashChanges = signal(0);
addEventListener("hashchange", () => hashChanges.value++);

/** While a sheet is open, Back closes it and does not leave the page. */
export const isSheetOpen = signal(false);

/** `history.back()` takes effect later, and nothing else may touch the history until it has. */
let afterGoingBack: (() => void)[] | null = null;

const hasSheetEntry = (): boolean => history.state === "sheet";

function whenSettled(change: () => void): void {
  if (afterGoingBack) afterGoingBack.push(change);
  else change();
}

/** An open sheet has an entry of its own in the history, for Back to take away. */
function matchHistory(): void {
  if (isSheetOpen.peek() === hasSheetEntry()) return;
  if (isSheetOpen.peek()) history.pushState("sheet", "");
  else {
    afterGoingBack = [];
    history.back();
  }
}

addEventListener("popstate", () => {
  const waiting = afterGoingBack;
  afterGoingBack = null;
  path.value = location.pathname;
  if (waiting) for (const change of waiting) whenSettled(change);
  else if (hasSheetEntry()) history.replaceState(null, "");
  else isSheetOpen.value = false;
});

// A reload loses an open sheet but keeps its history entry, which must no longer count as a sheet's.
history.replaceState(null, "");
isSheetOpen.subscribe(() => whenSettled(matchHistory));

export function go(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  isSheetOpen.value = false;
  whenSettled(() => {
    history[how](null, "", to);
    path.value = location.pathname;
    if (how === "pushState") scrollTo(0, 0);
  });
}

/** Sets or removes one parameter of the address. It adds nothing to the history, and leaves any sheet open. */
export function setParameter(name: string, value: string | null): void {
  whenSettled(() => {
    const url = new URL(location.href);
    if (url.searchParams.get(name) === value) return;
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
    history.replaceState(history.state, "", url);
  });
}

export const linkTo = (path: string): string => location.origin + path;
