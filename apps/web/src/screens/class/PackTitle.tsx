import type { PackListing } from '@letreiro/core/packs';
import { useFetched } from '../../platform/useFetched';

/** A pack's title, or `otherwise` until it is known. */
export function PackTitle({ id, otherwise }: { id: string; otherwise: string }) {
  const reply = useFetched<{ packs: PackListing[] }>('packs');
  return (reply?.ok && reply.packs.find((pack) => pack.id === id)?.title) || otherwise;
}
