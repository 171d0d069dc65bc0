import type { ReactNode } from 'react';
import { EXPORTED_LANGUAGE } from '../../platform/languages';
import { useHydrated } from '../../platform/location';
import { useLanguage } from '../../texts/loading';

/**
 * Hydrating the exported HTML would take the texts that it was written with. For a reader of
 * another language it is left untouched, and replaced once their own texts have arrived.
 */
export function InOwnLanguage({ children }: { children: ReactNode }) {
  const hydrated = useHydrated();
  const language = useLanguage();
  return hydrated || language === EXPORTED_LANGUAGE ? (
    <div id="page" data-hydrated={hydrated}>
      {children}
    </div>
  ) : (
    <div
      key="exported"
      id="page"
      dangerouslySetInnerHTML={{ __html: '' }}
      suppressHydrationWarning
    />
  );
}
