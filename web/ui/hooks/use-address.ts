import { useEffect, useState } from "preact/hooks";
import { go, linkTo } from "../../route.ts";

/** The address that a page was opened at, and the way to turn the page to another address of its own. */
export function useAddress(): [href: string, turnTo: (address: string) => void] {
  const [href, setHref] = useState(location.href);
  // Two links that differ only after the # do not load the page again.
  useEffect(() => {
    const follow = (): void => setHref(location.href);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  function turnTo(address: string): void {
    go(address, "replaceState");
    setHref(linkTo(address));
  }
  return [href, turnTo];
}
