import { counted } from './grammar';

export default {
  setting: {
    label: 'Aprovar nomes incomuns',
    hint: 'Nomes comuns aparecem na hora. Os outros jogam com um apelido até você aprovar.',
  },
  held: (count: number) => `${counted(count, { one: 'nome', other: 'nomes' })} para aprovar`,
  heldHint: 'Já podem jogar. Até você aprovar, a turma vê um apelido.',
  show: (count: number) => `Ver ${counted(count, { one: 'nome novo', other: 'nomes novos' })}`,
  shownAs: (nickname: string) => `Aparece como ${nickname}`,
  rude: 'Parece ofensivo',
  approve: 'Aprovar',
  approveAll: 'Aprovar todos',
  approveOthers: 'Aprovar os não marcados',
  decline: 'Manter o apelido',
  waiting: (nickname: string, name: string) =>
    `Você aparece como ${nickname} até aprovarem o nome ${name}.`,
  hiddenGuesses: 'Palpites que o telão não mostra',
  packsArePublic:
    'Os temas são públicos: um aluno pode jogá-los em casa e conhecer as palavras. Por isso a partida sorteia só uma parte delas. Para dar nota, use uma lista sua.',
};
