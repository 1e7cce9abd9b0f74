/** Stops the second click of a double click, and a held key's repeats, before they reach any control. */
export const ONE_ACTION_A_PRESS = {
  onClickCapture(event: MouseEvent): void {
    // A second tap is how a selected card is played.
    const isSelected = (event.target as Element).matches("[aria-current]");
    if (event.detail > 1 && !isSelected) event.stopPropagation();
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && (event.key === "Enter" || event.key === " ")) event.preventDefault();
  },
};
