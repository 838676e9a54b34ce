import "./place-list.css";
import type { ComponentChildren, JSX } from "preact";
import { Button, Link } from "../../ui/controls/button.tsx";

/** Somewhere to go back to. `removal` names the button that takes it off the list. */
export interface Place {
  readonly to: string;
  readonly name: string;
  readonly notes: string;
  /** Empty while it is being fetched, which keeps its line so that nothing moves under a finger. */
  readonly standing?: string | undefined;
  readonly removal: string;
  readonly onRemove: () => unknown;
}

interface Props {
  readonly title: string;
  readonly places: readonly Place[];
  readonly children?: ComponentChildren;
}

export function PlaceList({ title, places, children }: Props): JSX.Element {
  return (
    <nav class="places" aria-label={title}>
      <h2>{title}</h2>
      <PlaceRows places={places} />
      {children}
    </nav>
  );
}

export function PlaceRows({ places }: Pick<Props, "places">): JSX.Element {
  return (
    <ul>
      {places.map(({ to, name, notes, standing, removal, onRemove }) => (
        <li key={to}>
          <Link look="bare" to={to}>
            <bdi>{name}</bdi> <small>{notes}</small>{" "}
            {standing !== undefined && <small class="so-far">{standing}</small>}
          </Link>
          <Button icon="close" label={removal} onPress={onRemove} />
        </li>
      ))}
    </ul>
  );
}
