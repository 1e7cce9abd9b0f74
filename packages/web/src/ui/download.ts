export function downloadJson(fileName: string, value: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(value)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // The download reads the address after this function returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
