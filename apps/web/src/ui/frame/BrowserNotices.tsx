import type { InterfaceLanguage } from '../../platform/languages';
import en from '../../texts/languages/en/browser';
import es from '../../texts/languages/es/browser';
import ptBR from '../../texts/languages/pt-BR/browser';

const TEXTS: Record<InterfaceLanguage, typeof ptBR> = { 'pt-BR': ptBR, en, es };

const inEveryLanguage = (notice: 'tooOld' | 'noScripts') =>
  Object.entries(TEXTS).map(([language, text]) => (
    <p key={language} lang={language}>
      {text[notice]}
    </p>
  ));

/** Plain HTML for a browser that cannot run the game, and so cannot choose a language either. */
export function BrowserNotices() {
  return (
    <>
      <div className="browser-notice too-old">{inEveryLanguage('tooOld')}</div>
      <noscript>
        <div className="browser-notice">{inEveryLanguage('noScripts')}</div>
      </noscript>
    </>
  );
}
