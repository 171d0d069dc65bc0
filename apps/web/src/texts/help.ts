import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    title: 'Como jogar',
    goal: 'Descubra a palavra em poucas tentativas. A cada palpite, as letras viram e dão pistas.',
    marks: {
      c: 'Verde e quadrada: está no lugar certo.',
      p: 'Amarela e redonda: está em outro lugar.',
      a: 'Cinza e pequena: não está na palavra.',
    },
    example: { answer: 'corda', guess: 'carro' },
    repeats:
      'Cada letra da resposta vale uma vez só. Se a palavra é CORDA, só um R de CARRO ganha cor, porque CORDA tem apenas um.',
    accents:
      'Os acentos aparecem sozinhos, e Ç vale como C. Acertar com menos tentativas vale mais do que acertar rápido.',
  },
  en: {
    title: 'How to play',
    goal: 'Find the word in a few guesses. After each one, the letters turn over and give hints.',
    marks: {
      c: 'Green and square: in the right place.',
      p: 'Amber and round: somewhere else.',
      a: 'Grey and small: not in the word.',
    },
    example: { answer: 'plane', guess: 'apple' },
    repeats:
      'Each letter of the answer counts once. If the word is PLANE, only one P of APPLE gets a colour, because PLANE has just one.',
    accents: 'Accents fill themselves in. Fewer guesses always beat speed.',
  },
  es: {
    title: 'Cómo jugar',
    goal: 'Descubre la palabra en pocos intentos. Después de cada uno, las letras giran y dan pistas.',
    marks: {
      c: 'Verde y cuadrada: está en su lugar.',
      p: 'Amarilla y redonda: está en otro lugar.',
      a: 'Gris y pequeña: no está en la palabra.',
    },
    example: { answer: 'corta', guess: 'carro' },
    repeats:
      'Cada letra de la respuesta cuenta una sola vez. Si la palabra es CORTA, solo una R de CARRO se colorea, porque CORTA tiene solo una.',
    accents:
      'Las tildes aparecen solas, y la Ñ tiene su propia tecla. Acertar en menos intentos vale más que acertar rápido.',
  },
});
