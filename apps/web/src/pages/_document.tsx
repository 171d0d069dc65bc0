import { Head, Html, Main, NextScript } from 'next/document';
import { BEFORE_PAINT } from '../platform/before-paint';
import { CHECK_BROWSER } from '../platform/check-browser';
import { BrowserNotices } from '../ui/frame/BrowserNotices';

const DESCRIPTION = 'Quem descobre a palavra primeiro? Jogue ao vivo com os amigos ou com a turma.';

export default function Document() {
  return (
    <Html lang="pt-BR">
      <Head>
        <script dangerouslySetInnerHTML={{ __html: BEFORE_PAINT }} />
        <script dangerouslySetInnerHTML={{ __html: CHECK_BROWSER }} />
        <meta name="description" content={DESCRIPTION} />
        <meta name="theme-color" content="#151a29" />
        <meta name="format-detection" content="telephone=no" />
        <link rel="manifest" href="/manifest.webmanifest" />
        <link rel="icon" href="/icon.svg" />
        <link rel="apple-touch-icon" href="/icon-192.png" />
        <meta property="og:title" content="Letreiro" />
        <meta property="og:description" content={DESCRIPTION} />
        <meta property="og:type" content="website" />
        <meta property="og:locale" content="pt_BR" />
        {/* The server puts its own address before this path. */}
        <meta property="og:image" content="/preview.png" />
        <meta name="twitter:card" content="summary_large_image" />
      </Head>
      <body>
        <BrowserNotices />
        <Main />
        <NextScript />
      </body>
    </Html>
  );
}
