import type { Pack } from './pack';

export const PORTUGUESE_PACKS: readonly Pack[] = [
  {
    id: 'pt-algoritmos',
    language: 'pt-BR',
    title: 'Algoritmos e estruturas de dados',
    story:
      'Na véspera da feira de ciências, o robô da turma apagou a própria memória. Sobrou um caderno de anotações, cada uma sobre uma ideia da computação. Descubra todas e ele volta a funcionar a tempo da apresentação.',
    words: [
      { word: 'pilha', clue: 'Estrutura em que o último a entrar é o primeiro a sair' },
      { word: 'fila', clue: 'Estrutura em que o primeiro a entrar é o primeiro a sair' },
      { word: 'vetor', clue: 'Guarda elementos lado a lado na memória, cada um com seu índice' },
      {
        word: 'árvore',
        clue: 'Tem raiz, nós e folhas, mas costuma ser desenhada de cabeça para baixo',
      },
      { word: 'grafo', clue: 'Conjunto de vértices ligados por arestas' },
      { word: 'laço', clue: 'Trecho de código que se repete enquanto uma condição for verdadeira' },
      { word: 'recursão', clue: 'Técnica em que uma função chama a si mesma' },
      { word: 'ponteiro', clue: 'Variável que guarda um endereço de memória' },
      {
        word: 'colisão',
        clue: 'Acontece quando duas chaves caem na mesma posição de uma tabela hash',
      },
      {
        word: 'busca binária',
        clue: 'Acha um item em dados ordenados descartando metade deles a cada passo',
      },
    ],
  },
  {
    id: 'pt-biomas',
    language: 'pt-BR',
    title: 'Expedição pelo Brasil',
    story:
      'Uma bióloga cruzou o país de norte a sul anotando tudo o que via. Na volta, um temporal molhou o diário dela e borrou várias palavras. Ajude a recuperar cada uma antes que o relato vire livro.',
    words: [
      { word: 'cerrado', clue: 'Savana brasileira, de troncos retorcidos e raízes profundas' },
      { word: 'caatinga', clue: 'Bioma do semiárido, cujo nome em tupi quer dizer “mata branca”' },
      { word: 'pantanal', clue: 'Imensa planície alagável do Centro-Oeste, lar do tuiuiú' },
      { word: 'pampa', clue: 'Bioma de campos que, no Brasil, só existe no Rio Grande do Sul' },
      { word: 'onça', clue: 'O maior felino das Américas' },
      { word: 'arara', clue: 'Ave colorida de bico curvo e cauda longa; seu nome é um palíndromo' },
      { word: 'mangue', clue: 'Vegetação que cresce na lama onde o rio encontra o mar' },
      { word: 'tamanduá', clue: 'Mamífero sem dentes que apanha formigas e cupins com a língua' },
      { word: 'nascente', clue: 'Lugar onde a água brota do chão e dá origem a um rio' },
      { word: 'araucária', clue: 'Pinheiro do Sul que dá o pinhão' },
    ],
  },
  {
    id: 'pt-espaco',
    language: 'pt-BR',
    title: 'Perdidos no espaço',
    story:
      'A nave Sabiá acordou a tripulação com uma má notícia: o mapa de bordo foi embaralhado. O computador só traça o caminho de casa para quem provar que conhece o céu. As perguntas esperam, e o combustível não dura para sempre.',
    words: [
      { word: 'marte', clue: 'O planeta vermelho' },
      { word: 'órbita', clue: 'Caminho que um astro percorre ao redor de outro' },
      { word: 'cometa', clue: 'Corpo de gelo e poeira que ganha uma cauda perto do Sol' },
      { word: 'saturno', clue: 'Planeta famoso por seus grandes anéis' },
      { word: 'eclipse', clue: 'Acontece quando um astro entra na sombra de outro' },
      { word: 'cratera', clue: 'Buraco deixado pelo impacto de um meteorito' },
      { word: 'galáxia', clue: 'A Via Láctea é uma' },
      { word: 'rotação', clue: 'Movimento da Terra que produz os dias e as noites' },
      { word: 'gravidade', clue: 'Força que mantém nossos pés no chão' },
      {
        word: 'ano-luz',
        clue: 'Distância de quase 9,5 trilhões de quilômetros, usada para dizer onde ficam as estrelas',
      },
    ],
  },
  {
    id: 'pt-corpo',
    language: 'pt-BR',
    title: 'Viagem pelo corpo humano',
    story:
      'Um raio encolhedor deixou o submarino da turma menor que um grão de areia, e alguém o engoliu sem querer. Para achar a saída, é preciso dizer pelo rádio o nome de tudo o que aparecer na janela.',
    words: [
      { word: 'esôfago', clue: 'Tubo que leva a comida da garganta ao estômago' },
      { word: 'fígado', clue: 'Órgão que produz a bile' },
      { word: 'sangue', clue: 'Tecido líquido que transporta oxigênio e nutrientes' },
      { word: 'coração', clue: 'Bomba muscular com dois átrios e dois ventrículos' },
      { word: 'pulmão', clue: 'Órgão em que ficam os alvéolos' },
      { word: 'artéria', clue: 'Tipo de vaso de que a aorta é o maior exemplo' },
      { word: 'fêmur', clue: 'O osso mais comprido que temos' },
      { word: 'tendão', clue: 'Cordão fibroso que prende o músculo ao osso' },
      { word: 'neurônio', clue: 'Célula que transmite impulsos nervosos' },
      { word: 'retina', clue: 'Camada do fundo do olho que é sensível à luz' },
    ],
  },
];
