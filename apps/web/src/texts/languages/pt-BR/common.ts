import { counted } from './grammar';

export default {
  controls: { close: 'Fechar' },
  confirm: { cancel: 'Cancelar' },
  feedback: { loading: 'Carregando…', oops: 'Opa' },
  frame: {
    home: 'Letreiro: página inicial',
    notFound: 'Esta página não existe',
    checkLink: 'Confira o link ou digite o código da sala na página inicial.',
    goHome: 'Ir para o início',
  },
  preferences: {
    title: 'Opções',
    language: 'Idioma da interface',
    theme: 'Aparência',
    themes: { system: 'Automático', light: 'Claro', dark: 'Escuro', contrast: 'Alto contraste' },
    sound: 'Sons',
  },
  board: {
    marks: {
      c: 'no lugar certo',
      n: 'quase: muda o acento ou a cedilha',
      p: 'em outro lugar',
      a: 'fora da palavra',
    },
    board: 'Seu tabuleiro',
    boardNumber: (number: number) => `Tabuleiro ${number}`,
    row: (number: number) => `Tentativa ${number}`,
    tile: (number: number, letter: string) => `Letra ${number}: ${letter || 'vazia'}`,
    sending: (word: string) => `Enviando ${word}`,
    solved: (rows: number) =>
      `Acertou em ${counted(rows, { one: 'tentativa', other: 'tentativas' })}`,
    progress: (rows: number, found: number, length: number) =>
      `${counted(rows, { one: 'tentativa', other: 'tentativas' })}, ${found} de ${length} letras no lugar`,
  },
  sharing: {
    copied: 'Copiado!',
    byHand: 'Selecione e copie',
    text: 'Texto',
    qrCode: 'QR code do link',
  },
  roomCode: {
    label: (code: string) => `Código da sala: ${code}`,
    hidden: 'Código oculto',
    streamer: 'Modo streamer',
    streamerHint: 'Esconde o código da sala na tela, no QR code e na barra de endereço.',
  },
  signboard: { timeLeft: 'Tempo restante', paused: 'Tempo pausado', startsIn: 'Começa em' },
  room: {
    reconnecting: 'Sem conexão. Reconectando…',
    unavailable: 'O servidor não consegue salvar. Tentando de novo…',
    notLoaded: 'Esta parte do jogo não carregou. Confira a conexão: nada foi perdido.',
    retry: 'Tentar de novo',
    enter: 'Entrar na sala',
    startOver: 'Entrar de novo',
    notFound: {
      title: 'Sala não encontrada',
      advice:
        'Confira o código com quem convidou você. A sala também pode ter expirado ou sido apagada.',
    },
    notHost: {
      title: 'Esta página é de quem criou a sala',
      advice: 'Abra no navegador em que a sala foi criada ou use o link privado do painel.',
    },
    moved: {
      title: 'Seu lugar foi para outro aparelho',
      advice: 'Continue por lá: seus pontos foram junto.',
    },
    forbidden: {
      title: 'Este link não dá acesso à sala',
      advice:
        'O link pode estar incompleto, o lugar pode ter ido para outro aparelho ou a sala não aceita espectadores.',
    },
    failed: {
      title: 'Não deu para abrir o jogo',
      advice: 'Confira a conexão e recarregue a página.',
    },
  },
};
