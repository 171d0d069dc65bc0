import { counted } from './grammar';

export default {
  title: 'Minha mesa',
  about: (days: number) =>
    `A mesa guarda suas turmas, salas, listas e sequências neste servidor, sem cadastro, e um link particular abre tudo em outro aparelho. Ela fica guardada por ${days} dias depois do último uso.`,
  notice: 'Tudo salvo. Guarde o seu link: ele abre suas coisas em qualquer aparelho.',
  start: 'Criar minha mesa',
  startAnew: 'Criar uma mesa nova com o que está aqui',
  status: {
    saving: 'Salvando…',
    saved: 'Tudo salvo na mesa.',
    offline: 'O servidor não respondeu. O que você mudar fica aqui e vai para a mesa depois.',
    replacing: 'O servidor não respondeu. O link antigo vale até a troca ser concluída.',
    'shut-out':
      'O link deste aparelho foi trocado ou expirou, e nada mais está indo para a mesa. Abra o link novo.',
    full: 'A mesa está cheia. Apague listas ou salas antigas, ou crie uma mesa nova.',
    'too-large':
      'Uma lista ou um texto é grande demais para a mesa e ficou só aqui. O resto está salvo.',
    'no-storage':
      'O armazenamento deste navegador está cheio ou bloqueado, e a mesa não cabe nele.',
  },
  contents: {
    clubs: (count: number) => counted(count, { one: 'turma ou clube', other: 'turmas e clubes' }),
    lists: (count: number) => counted(count, { one: 'lista', other: 'listas' }),
    rooms: (count: number) => counted(count, { one: 'sala', other: 'salas' }),
    days: (count: number) => counted(count, { one: 'palavra do dia', other: 'palavras do dia' }),
    draft: 'Uma lista em edição',
    nothing: 'Nada ainda',
  },
  link: {
    title: 'Seu link particular',
    show: 'Ver meu link',
    howTo: (address: string) => `Aponte a câmera para o código, ou abra ${address} e digite:`,
    private: 'Quem tiver este link vê e muda tudo o que é seu. Não o mostre no telão.',
    kept: (days: number) => `Ele vale por ${days} dias depois do último uso.`,
    copy: 'Copiar link',
    print: 'Imprimir',
    done: 'Já guardei',
  },
  replace: {
    label: 'Trocar o link',
    question: 'Trocar o link da mesa?',
    means:
      'O link antigo e as folhas impressas param de funcionar, e seus outros aparelhos vão precisar do novo. Quem já abriu o antigo continua com o que copiou, inclusive o acesso às turmas e salas de agora.',
    done: 'Link trocado. Guarde o novo.',
    waiting: 'O link ainda não foi trocado.',
  },
  typed: {
    title: 'Abrir uma mesa de outro aparelho',
    label: 'Link ou chave da mesa',
    open: 'Abrir',
    malformed: 'A chave tem sete grupos de quatro letras e números. Confira e tente de novo.',
  },
  arrival: {
    question: 'Este navegador já tem outras coisas. São da mesma pessoa?',
    here: 'Neste navegador',
    there: 'Na mesa do link',
    apart: 'Não, deixar separado',
    apartMeans:
      'O que está aqui fica guardado à parte e volta quando você usar “Esquecer este computador”.',
    join: 'Sim, juntar tudo',
    joinMeans:
      'O que está aqui vai para a mesa do link, e quem tiver esse link passa a ter acesso.',
    leavesOther: 'A mesa usada aqui até agora fica como está, no link dela.',
    cancel: 'Não abrir',
    goOn: 'Continuar',
    obstacles: {
      'old-key': 'Este link não abre mais a mesa, mas este navegador já tem o novo.',
      'wrong-key':
        'Este link não abre nenhuma mesa. Ele pode estar incompleto, ter sido trocado ou ter expirado.',
      offline: 'O servidor não respondeu. Nada foi mudado.',
      'no-storage':
        'O armazenamento deste navegador está cheio ou bloqueado, e a mesa não cabe nele.',
    },
  },
  forget: {
    title: 'Computador compartilhado?',
    label: 'Esquecer este computador',
    question: 'Tirar suas coisas deste navegador?',
    means: 'Nada seu fica neste navegador. A mesa continua inteira, e o seu link a abre de novo.',
    keepLinkFirst: 'Guarde o link antes: sem ele não há como voltar.',
    meansLoss:
      'Você não tem uma mesa: as turmas, salas, listas e sequências daqui se perdem de vez.',
    aside:
      'O que havia aqui antes desta mesa está guardado à parte, e volta quando ela for esquecida.',
    unsaved: 'Não deu para salvar as últimas mudanças na mesa, então nada foi apagado.',
    anyway: 'Esquecer mesmo assim',
  },
  shared: {
    link: 'Link da lista',
    means: (days: number) =>
      `Quem abrir vê as palavras e copia a lista como ela está agora, sem mudar a sua. Vale por ${days} dias depois do último uso.`,
    about: (count: number) =>
      `Lista compartilhada, com ${counted(count, { one: 'palavra', other: 'palavras' })}. A sua cópia você muda como quiser.`,
    copy: 'Copiar para as minhas listas',
    copied: 'Já está nas suas listas',
    teach: 'Jogar com a turma',
    links: (count: number) => `Seus links de listas (${count})`,
    withdraw: 'Retirar',
    withdrawQuestion: 'Retirar este link?',
    withdrawMeans: 'O link deixa de abrir a lista. Quem já a copiou fica com a cópia.',
    withdrawn: 'Link retirado. Compartilhar de novo cria outro.',
    notOpened: 'Esta lista não abriu',
    askAgain: 'O link está incompleto, foi retirado ou expirou. Peça outro a quem o mandou.',
  },
};
