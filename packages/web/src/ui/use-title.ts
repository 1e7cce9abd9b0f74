import { useLayoutEffect } from "preact/hooks";

const GAME = "Walker's Wake";

export function setTitle(name: string | undefined): void {
  document.title = name ? `${name} · ${GAME}` : GAME;
}

/** Names the browser's tab, and this entry of its history, more exactly than the route table can. */
export function useTitle(name: string): void {
  useLayoutEffect(() => setTitle(name), [name]);
}
