export function download(fileName: string, json: string): void {
  const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // The download reads the address after this function returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
