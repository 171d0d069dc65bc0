// A press changes the screen, so its double or an impatient repeat would land on something else:
// Start would also pause, and Ready would start the round. Such a press is dropped here, for all.

/** A press this soon after another is a slip. */
export const MOMENT_MS = 800;

interface Press {
  at: number;
  meaning: string;
  /** Where a finger or the mouse was. A key has no place. */
  point?: { x: number; y: number };
}

let last: Press | null = null;

const recent = (at: number): Press | null => (last && at - last.at < MOMENT_MS ? last : null);

/** Notes a press, unless it is a second one with another meaning. `box` is the control's. */
export function takePress(press: Press, box?: DOMRect): boolean {
  const first = recent(press.at);
  if (first && first.meaning !== press.meaning) {
    const { point } = first;
    const wasAimedElsewhere =
      point &&
      box &&
      (point.x < box.left || point.x > box.right || point.y < box.top || point.y > box.bottom);
    if (!wasAimedElsewhere) return false;
  }
  last = press;
  return true;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A control means what it says, unless that would mislead and it has a `data-key` instead. */
const meaningOf = (control: HTMLElement): string =>
  control.dataset.key ?? control.getAttribute('aria-label') ?? control.textContent;

function onClick(event: MouseEvent): void {
  const { target, isTrusted, detail, timeStamp: at, clientX: x, clientY: y } = event;
  const control = target instanceof Element && target.closest<HTMLElement>('a, button, label');
  if (!control || !isTrusted) return;
  const meaning = meaningOf(control);
  const isTaken =
    detail === 0
      ? takePress({ at, meaning })
      : takePress({ at, meaning, point: { x, y } }, control.getBoundingClientRect());
  if (!isTaken) drop(event);
}

/** Holds every control on the page to the rule, until the returned function is called. */
export function guardPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  // Whoever has typed or moved the focus in between is making a new press.
  const forget = () => (last = null);
  addEventListener('input', forget, options);
  addEventListener('keydown', ({ key }) => /^(Tab|Escape|Arrow)/.test(key) && forget(), options);
  addEventListener('click', onClick, options);
  // The press that opened a dialog, repeated, falls on the backdrop that closes it.
  addEventListener('cancel', (event) => recent(event.timeStamp) && drop(event), options);
  return () => listening.abort();
}
