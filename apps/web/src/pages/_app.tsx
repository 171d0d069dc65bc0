import '../ui/theme/tokens.css';
import '../ui/theme/base.css';
import '../ui/frame/browser-notices.css';
import type { AppProps } from 'next/app';
import Head from 'next/head';
import { useLayoutEffect } from 'react';
import { PressGuard } from '../ui/controls/PressGuard';
import { ApplyPreferences } from '../ui/frame/ApplyPreferences';
import { CrashGuard } from '../ui/frame/CrashGuard';
import { InOwnLanguage } from '../ui/frame/InOwnLanguage';
import { Toasts } from '../ui/toasts/Toasts';

/**
 * Screens own the address. Left to itself, Next's router would follow Back, and would write an
 * address with a query again after a screen has taken a secret out of it.
 */
function leaveAddressAlone(router: AppProps['router']): void {
  router.isSsr = false;
  router.beforePopState(() => false);
}

export default function App({ Component, router }: AppProps) {
  useLayoutEffect(() => leaveAddressAlone(router), [router]);
  return (
    <>
      <Head>
        <title>Letreiro</title>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
      </Head>
      <ApplyPreferences />
      <CrashGuard>
        <PressGuard />
        <InOwnLanguage>
          <Component />
        </InOwnLanguage>
        <Toasts />
      </CrashGuard>
    </>
  );
}
