import { counted } from './grammar';

export default {
  moreAccents: 'Outros acentos',
  typeHere: 'Digite o palpite, com acentos',
  pick: {
    title: 'Erros de grafia',
    hint: 'Escolha um para mostrar no telão, ao lado da palavra certa e sem nomes.',
    times: (count: number) => counted(count, { one: 'vez', other: 'vezes' }),
    see: (count: number) => `Ver os mais comuns (${count})`,
    hide: 'Tirar do telão',
  },
  shown: { title: 'Qual é a diferença?', wrong: 'Não é assim', right: 'É assim' },
};
