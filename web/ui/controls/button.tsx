import "./button.css";
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useRef } from "preact/hooks";
import { go } from "../../route.ts";
import { Icon, type IconName } from "../icon.tsx";
import { recentPress, useIsNew } from "./press.ts";

/** `action` is the one gold button of a screen, and `row` a line of a menu. */
type Look = "action" | "plain" | "row" | "bare";

interface Props {
  readonly look?: Look;
  readonly class?: string;
  /** Makes the button a picture alone, named by its `label`. */
  readonly icon?: IconName;
  /** With no `onPress` and no `submits`, the button is idle. It is never `disabled`, which would drop the keyboard's focus. */
  readonly onPress?: (() => unknown) | undefined;
  readonly submits?: boolean;
  /** The button means something else once it has been pressed, so a double tap counts once. */
  readonly changes?: boolean;
  readonly label?: string | undefined;
  readonly pressed?: boolean | undefined;
  readonly expanded?: boolean;
  readonly element?: RefObject<HTMLButtonElement | null> | undefined;
  readonly children?: ComponentChildren;
}

/** A button that never takes a tap that was meant for the one that it replaced. */
export function Button({ look = "plain", class: kind = "", icon, onPress, submits, ...props }: Props): JSX.Element {
  const own = useRef<HTMLButtonElement>(null);
  const element = props.element ?? own;
  const isIdle = !onPress && !submits;
  const isWary = useIsNew() || (props.changes === true && recentPress.value?.on === element.current);

  function press(event: MouseEvent): void {
    if (!isWary || event.detail === 0) return void onPress?.();
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <button
      ref={element}
      type={submits ? "submit" : "button"}
      class={`${icon ? "icon" : look} ${kind} ${isIdle ? "idle" : ""}`}
      title={icon && props.label}
      aria-label={props.label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      aria-disabled={isIdle || isWary}
      onClick={press}
    >
      {icon ? <Icon name={icon} /> : props.children}
    </button>
  );
}

interface LinkProps extends Pick<Props, "look" | "class" | "icon" | "label" | "children"> {
  readonly to: string;
}

/** A link within the site, which does not load the page again. */
export function Link({ to, look = "plain", class: kind = "", icon, label, children }: LinkProps): JSX.Element {
  const isNew = useIsNew();
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (!isNew || event.detail === 0) go(to);
  }
  return (
    <a href={to} class={`${icon ? "icon" : look} ${kind}`} aria-label={label} aria-disabled={isNew} onClick={follow}>
      {icon ? <Icon name={icon} /> : children}
    </a>
  );
}

/** Buttons side by side, which wrap when they must. */
export const Buttons = ({ children }: Pick<Props, "children">): JSX.Element => <div class="buttons">{children}</div>;
