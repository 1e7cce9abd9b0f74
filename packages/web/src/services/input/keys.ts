/**
 * The shortcut that a key stands for, in lower case: "e", "1", "?", "escape". A Latin letter is taken as it is typed, so
 * Dvorak and AZERTY keep their own letters. A key that types another script, and the row of digits, go by their place.
 */
export function shortcutOf({ key, code, shiftKey }: KeyboardEvent): string {
  const typed = key.toLowerCase();
  // Some layouts have the question mark among the digits.
  if (/^[a-z\d?]$/.test(typed)) return typed;
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  // Dvorak and AZERTY have punctuation where QWERTY has letters, and Turkish has Latin letters of its own.
  const isOtherScript = /^[\p{L}\p{M}]+$/u.test(typed) && !/\p{Script=Latin}/u.test(typed);
  return letter && isOtherScript ? letter.toLowerCase() : typed;
}
