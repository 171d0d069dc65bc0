'use client';

import { useDesk } from './keeper';

/** Keeps a page's stores in step with the desk, and shows nothing. */
export function KeepDesk() {
  useDesk();
  return null;
}
