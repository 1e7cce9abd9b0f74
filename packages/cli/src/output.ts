/** Names come from files that anyone may have written: their control characters must not reach the terminal. */
export function inert(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function print(line: string): void {
  process.stdout.write(`${inert(line)}\n`);
}

export function printError(line: string): void {
  process.stderr.write(`${inert(line)}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}
