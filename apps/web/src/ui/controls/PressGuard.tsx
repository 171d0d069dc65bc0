import { useEffect } from 'react';
import { guardPresses } from '../../platform/second-press';

/** Keeps a second press from doing a different thing, anywhere on the page. */
export function PressGuard() {
  useEffect(() => guardPresses(), []);
  return null;
}
