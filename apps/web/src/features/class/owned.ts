import type { ClubAccess } from '@letreiro/client';
import { isClass } from '@letreiro/core';
import { useMemo } from 'react';
import { useStore } from '../../platform/store';
import { keepClub, keptClubs, pageOfClub } from '../../connection/clubs';

export const pageOfClass = (id: string): string => pageOfClub({ id, kind: 'class' });

/** The classes that this person teaches, by name. */
export const useOwnedClasses = () =>
  useStore(keptClubs)
    .flatMap(({ id, kind, name, ownerToken }) =>
      isClass({ kind }) && ownerToken ? { id, name, ownerToken } : [],
    )
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

/** What opens a class for its teacher. Null for anyone else. */
export function useClassAccess(id: string | undefined): ClubAccess | null {
  const token = useOwnedClasses().find((owned) => owned.id === id)?.ownerToken;
  return useMemo(() => (id && token ? { url: location.origin, id, token } : null), [id, token]);
}

export const keepClass = ({ id, ownerToken }: { id: string; ownerToken: string }, name: string) =>
  keepClub({ id, kind: 'class', name, ownerToken });
