import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import '../ui/theme/tokens.css';
import '../ui/theme/base.css';
import { PressGuard } from '../ui/controls/PressGuard';
import { Toasts } from '../ui/toasts/Toasts';
import { ApplyPreferences } from '../ui/frame/ApplyPreferences';
import { BrowserNotices } from '../ui/frame/BrowserNotices';
import { InOwnLanguage } from '../ui/frame/InOwnLanguage';
import { BEFORE_PAINT } from '../platform/before-paint';
import { CHECK_BROWSER } from '../platform/check-browser';

const description = 'Quem descobre a palavra primeiro? Jogue ao vivo com os amigos ou com a turma.';

export const metadata: Metadata = {
  title: 'Letreiro',
  description,
  manifest: '/manifest.webmanifest',
  icons: { icon: '/icon.svg', apple: '/icon-192.png' },
  openGraph: { title: 'Letreiro', description, type: 'website', locale: 'pt_BR' },
  twitter: { card: 'summary_large_image' },
  formatDetection: { telephone: false },
};

export const viewport: Viewport = { themeColor: '#151a29' };

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="pt-BR" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
        <script dangerouslySetInnerHTML={{ __html: CHECK_BROWSER }} />
        {/* Next's own tag would name a host, and the build cannot know which will serve it. */}
        <meta property="og:image" content="/preview.png" />
      </head>
      <body>
        <BrowserNotices />
        <ApplyPreferences />
        <PressGuard />
        <InOwnLanguage>{children}</InOwnLanguage>
        <Toasts />
      </body>
    </html>
  );
}
