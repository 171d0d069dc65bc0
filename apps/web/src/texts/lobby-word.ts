import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    words: 'Palavras',
    choose: 'Escolher palavras',
    use: 'Usar estas palavras',
    listOf: (count: number) => `Minha lista (${count})`,
    sources: { dictionary: 'Dicionário', pack: 'Pacote', list: 'Minha lista' },
    hints: {
      dictionary: 'Palavras comuns, sorteadas a cada rodada.',
      pack: 'Palavras de um tema, com dicas. Nem você sabe quais são.',
      list: 'Como você sabe as respostas, joga fora da classificação.',
    },
  },
  en: {
    words: 'Words',
    choose: 'Choose words',
    use: 'Use these words',
    listOf: (count) => `My list (${count})`,
    sources: { dictionary: 'Dictionary', pack: 'Pack', list: 'My list' },
    hints: {
      dictionary: 'Common words, drawn for each round.',
      pack: 'Words on a theme, with clues. Not even you know them.',
      list: 'Since you know the answers, you play unranked.',
    },
  },
  es: {
    words: 'Palabras',
    choose: 'Elegir palabras',
    use: 'Usar estas palabras',
    listOf: (count) => `Mi lista (${count})`,
    sources: { dictionary: 'Diccionario', pack: 'Paquete', list: 'Mi lista' },
    hints: {
      dictionary: 'Palabras comunes, sorteadas en cada ronda.',
      pack: 'Palabras de un tema, con pistas. Ni tú las conoces.',
      list: 'Como sabes las respuestas, juegas fuera de la clasificación.',
    },
  },
});
