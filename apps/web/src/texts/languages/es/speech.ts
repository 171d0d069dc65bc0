import type source from '../pt-BR/speech';

export default {
  sayWord: 'Dictar la palabra',
  readClue: 'Leer la pista',
  hearClue: 'Escuchar la pista',
  test: 'Probar la voz',
  noVoice: (language) =>
    `Este dispositivo no tiene voz en ${language}. Usa otro navegador o dispositivo, o lee tú en voz alta: la palabra está en el panel, en «Respuesta».`,
  cannotRead: 'Este dispositivo no puede leer la pista',
  needsHost: 'Esta pantalla no recibe la palabra. Díctala desde el panel.',
  faults: {
    blocked: 'El navegador solo habla tras un clic en esta ventana. Pulsa el botón.',
    failed: 'La voz falló. Inténtalo de nuevo, o lee tú en voz alta.',
  },
  reveal: 'Revelar una letra',
  revealedTo: (name) => `Letra revelada solo a ${name}`,
  revealedToAll: 'Letra revelada a todos',
} satisfies typeof source;
