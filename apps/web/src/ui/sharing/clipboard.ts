/** On plain HTTP there is no Clipboard API, and this older command is the only way to copy. */
interface CopyCommand {
  execCommand: (command: 'copy') => boolean;
}

function copySelection(text: string, page: CopyCommand): boolean {
  const focused = document.activeElement;
  const area = Object.assign(document.createElement('textarea'), {
    value: text,
    readOnly: true,
    className: 'visually-hidden',
  });
  // Behind a modal dialog nothing can be selected.
  (focused?.closest('dialog') ?? document.body).append(area);
  area.select();
  const copied = page.execCommand('copy');
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}

/** Copies text, and says whether it could. Call it from a click. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text, document);
  }
}

/** Opens a phone's share sheet. False where there is none, so that the caller can copy. */
export async function shareText(text: string): Promise<boolean> {
  if (!matchMedia('(pointer: coarse)').matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
