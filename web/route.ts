import { signal } from "@preact/signals";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function go(to: string): void {
  history.pushState(null, "", to);
  path.value = location.pathname;
}

export const linkTo = (id: string): string => `${location.origin}/t/${id}`;
