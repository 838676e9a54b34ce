import "./place-list.css";
import type { JSX } from "preact";
import { Button, Link } from "../../ui/controls/button.tsx";
import { Icon } from "../../ui/icon.tsx";

/** Somewhere to go back to. `removal` names the button that takes it off the list. */
export interface Place {
  readonly to: string;
  readonly name: string;
  readonly notes: string;
  readonly removal: string;
  readonly onRemove: () => unknown;
}

export function PlaceList({ title, places }: { title: string; places: readonly Place[] }): JSX.Element {
  return (
    <nav class="places" aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {places.map(({ to, name, notes, removal, onRemove }) => (
          <li key={to}>
            <Link look="bare" to={to}>
              <bdi>{name}</bdi> <small>{notes}</small>
            </Link>
            <Button look="icon" label={removal} onPress={onRemove}>
              <Icon name="close" />
            </Button>
          </li>
        ))}
      </ul>
    </nav>
  );
}
