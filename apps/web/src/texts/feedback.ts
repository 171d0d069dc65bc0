import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': { loading: 'Carregando…', oops: 'Opa' },
  en: { loading: 'Loading…', oops: 'Oops' },
  es: { loading: 'Cargando…', oops: 'Uy' },
});
