import type { ComponentType } from 'react';
import { useDesk } from './keeper';

function KeepDesk() {
  useDesk();
  return null;
}

/** A page whose stores stay in step with a desk. Those that pupils and spectators load do without. */
export const withDesk = (Screen: ComponentType) =>
  function PageWithDesk() {
    return (
      <>
        <KeepDesk />
        <Screen />
      </>
    );
  };
