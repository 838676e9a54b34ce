import "./screen.css";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../words/index.ts";
import { Button, Link } from "./controls/button.tsx";
import { Icon } from "./icon.tsx";
import { Face } from "./pieces/dice.tsx";

interface Props {
  readonly title: string;
  /** Where the arrow leads. The front page, unless given. */
  readonly back?: string;
  readonly children?: ComponentChildren;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Dicehall`;
    return () => {
      document.title = "Dicehall";
    };
  }, [title]);
}

/** A page that scrolls, under a bar with its title and the way back. */
export function Screen({ title, back = "/", children }: Props): JSX.Element {
  useTitle(title);
  return (
    <div class="screen">
      <header>
        <Link look="icon" to={back} label={back === "/" ? words().home : words().goBack}>
          <Icon name="back" />
        </Link>
        <h1>{title}</h1>
      </header>
      <main>{children}</main>
    </div>
  );
}

/** A whole screen that says what happened and what to do. */
export function Message({ title, text, children }: Omit<Props, "back"> & { text?: string }): JSX.Element {
  return (
    <main class="message">
      <Face face={1} />
      <h1>{title}</h1>
      {text && <p>{text}</p>}
      {children}
    </main>
  );
}

export function Reload({ title = words().notLoaded }: { title?: string }): JSX.Element {
  return (
    <Message title={title}>
      <Button look="action" onPress={() => location.reload()}>
        {words().reload}
      </Button>
    </Message>
  );
}
