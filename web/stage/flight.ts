import "../ui/pieces/chip.css";

const FLIGHT_MS = 550;
/** Each is a layer of its own, and more would drop frames on a slow phone. */
const MOST_CHIPS = 6;

const centreOf = (place: string): string | undefined => {
  const box = document.querySelector(`[data-place="${place}"]`)?.getBoundingClientRect();
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
};

/** Where chips go: from one element marked `data-place` to another. */
export type Flight = readonly [from: string, to: string];

export const isMotionReduced = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function fly(flights: readonly Flight[]): void {
  if (isMotionReduced()) return;
  // Measuring everything first lays the page out once.
  const paths = flights.slice(0, MOST_CHIPS).map((flight) => flight.map(centreOf));
  for (const [index, [from, to]] of paths.entries()) {
    if (!from || !to) continue;
    const chip = document.body.appendChild(document.createElement("i"));
    chip.className = "chip flying";
    const frames = { translate: [from, to], opacity: [0, 1, 1, 1, 0] };
    const flight = chip.animate(frames, {
      duration: FLIGHT_MS,
      delay: index * 45,
      easing: "ease-in-out",
      fill: "both",
    });
    flight.onfinish = (): void => chip.remove();
  }
}
