import {
  gradeOf,
  type HardWord,
  type Language,
  type Season,
  type SeasonMatch,
} from '@letreiro/core';
import type { Table } from '../../files/table';

// prettier-ignore
const HEADINGS = {
  'pt-BR': {
    grades: 'Notas', matches: 'Aulas', words: 'Palavras difíceis',
    member: ['Nome', 'Nota', 'Partidas', 'Palavras', 'Acertos', 'Pontos', 'Vitórias'],
    match: ['Aula', 'Jogaram', 'Fora da nota', 'Fizeram em casa', 'Anulados'],
    word: ['Palavra', 'Dica', 'Jogaram', 'Ainda erram', 'Grafias recusadas'],
    homework: 'tarefa', yes: 'sim',
  },
  en: {
    grades: 'Grades', matches: 'Lessons', words: 'Hard words',
    member: ['Name', 'Grade', 'Matches', 'Words', 'Solved', 'Points', 'Wins'],
    match: ['Lesson', 'Played by', 'Left out', 'Made up at home', 'Struck'],
    word: ['Word', 'Clue', 'Played by', 'Still missed by', 'Refused spellings'],
    homework: 'homework', yes: 'yes',
  },
  es: {
    grades: 'Notas', matches: 'Clases', words: 'Palabras difíciles',
    member: ['Nombre', 'Nota', 'Partidas', 'Palabras', 'Aciertos', 'Puntos', 'Victorias'],
    match: ['Clase', 'Jugaron', 'Fuera de la nota', 'La hicieron en casa', 'Anulados'],
    word: ['Palabra', 'Pista', 'Jugaron', 'Aún la fallan', 'Grafías rechazadas'],
    homework: 'tarea', yes: 'sí',
  },
} satisfies Record<Language, object>;

/** A season as the tables of its spreadsheets. What does not count for a grade is a blank in `grades`. */
export function seasonTables({ matches, members }: Season, language: Language, timeZone: string) {
  const text = HEADINGS[language];
  const dates = new Intl.DateTimeFormat(language, { dateStyle: 'short', timeZone });
  // Numbered, since a day can have two lessons under one label.
  const titled = matches.map((match, index) => {
    const note = match.ownPace ? `(${text.homework})` : '';
    const parts = [`#${index + 1}`, dates.format(new Date(match.startedAt)), match.label, note];
    return { ...match, title: parts.filter(Boolean).join(' ') };
  });
  const counted = titled.filter(({ leftOut }) => !leftOut);
  const named = ({ results }: SeasonMatch, flag: 'madeUp' | 'struck') =>
    members.flatMap(({ id, name }) => (results[id]?.[flag] ? name : [])).join(', ');

  return {
    grades: (): Table => ({
      name: text.grades,
      rows: [
        [...text.member, ...counted.map(({ title }) => title)],
        ...members.map(({ id, name, grade, played, words, solved, points, wins }) => [
          ...[name, grade, played, words, solved, points, wins],
          ...counted.map(({ results: { [id]: result } }) =>
            result && !result.struck ? gradeOf(result.solved, result.words) : null,
          ),
        ]),
      ],
    }),
    matches: (): Table => ({
      name: text.matches,
      rows: [
        text.match,
        ...titled.map((match) => [
          match.title,
          Object.keys(match.results).length,
          match.leftOut ? text.yes : null,
          named(match, 'madeUp'),
          named(match, 'struck'),
        ]),
      ],
    }),
    words: (hardWords: HardWord[]): Table => ({
      name: text.words,
      rows: [
        text.word,
        ...hardWords.map(({ word, clue = null, playedBy, missedBy, misspellings }) => [
          ...[word, clue, playedBy, missedBy],
          misspellings.join(', '),
        ]),
      ],
    }),
  };
}
