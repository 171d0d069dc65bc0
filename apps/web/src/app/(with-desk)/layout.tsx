import type { ReactNode } from 'react';
import { KeepDesk } from '../../features/desk/KeepDesk';

/** The pages that stay in step with a desk. Those that pupils and spectators load are not here. */
export default function WithDesk({ children }: { children: ReactNode }) {
  return (
    <>
      <KeepDesk />
      {children}
    </>
  );
}
