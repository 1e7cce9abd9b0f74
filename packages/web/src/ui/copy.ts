/** Copies text, and says how that went. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "This browser would not copy it. Select the text, and copy it yourself.";
  }
}
