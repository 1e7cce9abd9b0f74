/** Stops the second click of a double click, and a held key's repeats, before they reach any control that is not in `.repeats`. */
export const ONE_ACTION_A_PRESS = {
  onClickCapture(event: MouseEvent): void {
    // A tap on a card that is not an option only selects it, and a second is how it is played.
    const isCardTap =
      (event as PointerEvent).pointerType === "touch" &&
      (event.target as Element).matches("[data-card-id]:not([aria-pressed])");
    if (event.detail > 1 && !isCardTap && !(event.target as Element).closest(".repeats")) event.stopPropagation();
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  },
};
