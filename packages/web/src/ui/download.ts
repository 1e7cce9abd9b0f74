export function download(fileName: string, contents: BlobPart, type = "application/json"): void {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  // The download reads the address after this function returns.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
