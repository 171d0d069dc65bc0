import type { RoomView } from '@letreiro/core';
import { useState } from 'react';
import { commentate, recap, type Remark } from './commentary';

/** The remarks on this round, newest first. */
export function useCommentary(view: RoomView): Remark[] {
  const [seen, setSeen] = useState(() => ({ view, remarks: recap(view) }));
  if (seen.view === view) return seen.remarks;
  const remarks = commentate(seen.remarks, seen.view, view);
  setSeen({ view, remarks });
  return remarks;
}
