import type { JSX } from "preact";

const PATHS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18M8 14q4 5 8 0M9 9v1M15 9v1",
  tick: "M5 13l5 5 9-12",
  undo: "M8 5L3 10l5 5M3 10h12a5 5 0 010 10h-4",
  repeat: "M16 3l4 4-4 4M20 7H8a4 4 0 00-4 4M8 21l-4-4 4-4M4 17h12a4 4 0 004-4",
  back: "M15 5l-7 7 7 7",
  erase: "M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6",
  plus: "M12 5v14M5 12h14",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  house: "M3 11l9-7 9 7M6 10v10h12V10M10 20v-6h4v6",
  computer: "M5 8h14v11H5zM12 4v4M9 12v2M15 12v2",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}
