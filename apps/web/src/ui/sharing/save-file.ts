/** Some browsers read the file only after the user has chosen where it goes. */
const KEPT_MS = 60_000;

/** Hands a file in memory to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
