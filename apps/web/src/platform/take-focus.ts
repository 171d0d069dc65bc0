/** A `ref` for a control that appears in answer to a press, and is where the person goes on. */
export const takeFocus = (element: HTMLElement | null): void => element?.focus();
