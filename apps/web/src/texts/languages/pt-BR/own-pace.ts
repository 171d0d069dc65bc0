import { counted } from './grammar';

const words = (count: number) => counted(count, { one: 'palavra', other: 'palavras' });

export default {
  homework: 'Tarefa de casa',
  word: (number: number, of: number) => `Palavra ${number} de ${of}`,
  homeworkRules: (count: number) =>
    `${words(count)}, no seu ritmo. Você pode parar e continuar depois, até no meio de uma palavra.`,
  challengeRules: (count: number) =>
    `${words(count)}. Quem jogou antes aparece ao lado do seu tabuleiro, no tempo que levou.`,
  closes: (when: string) => `Fecha ${when}.`,
  closed: 'O prazo terminou.',
  start: 'Começar',
  next: 'Próxima palavra',
  mayStop: 'Pode parar aqui: o que você fez já está guardado.',
  solvedIn: (guesses: number) => `Acertou em ${guesses}`,
  missed: 'Não acertou',
  missedTitle: 'Não foi desta vez',
  toldAtClosing: 'Volte quando a tarefa fechar para ver as palavras que você não acertou.',
  total: (solved: number, of: number) => `Você acertou ${solved} de ${of}`,
  handedIn: 'Tarefa entregue.',
  notPlayed: 'Você não jogou a tempo',
  yourWords: 'Suas palavras',
  notStarted: 'não começou',
  finished: (solved: number, of: number) => `acertou ${solved} de ${of}`,
  at: (number: number) => `na palavra ${number}`,
  share: 'Compartilhar',
};
