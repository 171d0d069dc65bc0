export interface Toast {
  id: number;
  text: string;
  tone: 'info' | 'error' | 'spoken';
}

const SHOWN_MS = 3500;
const listeners = new Set<() => void>();
let current: readonly Toast[] = [];
let nextId = 0;

function publish(next: readonly Toast[]): void {
  current = next;
  listeners.forEach((listener) => listener());
}

export const toasts = {
  get: () => current,
  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};

/** Shows and reads out a short message, in place of the one before. */
export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  const id = nextId++;
  const kept = current.filter((other) => tone === 'spoken' || other.tone === 'spoken');
  publish([...kept, { id, text, tone }]);
  setTimeout(() => publish(current.filter((other) => other.id !== id)), SHOWN_MS);
}

/** Takes away a message that is no longer true. */
export const dismissToast = (): void => publish(current.filter(({ tone }) => tone === 'spoken'));

/** Tells screen readers alone. */
export const announce = (text: string): void => toast(text, 'spoken');
