export default {
  title: 'Como jogar',
  goal: 'Descubra a palavra em poucas tentativas. A cada palpite, as letras viram e dão pistas.',
  marks: {
    c: 'Verde e quadrada: está no lugar certo.',
    n: 'Azul e com telhado: a letra e o lugar estão certos, mas o acento ou a cedilha não.',
    p: 'Amarela e redonda: está em outro lugar.',
    a: 'Cinza e pequena: não está na palavra.',
  },
  example: { answer: 'corda', guess: 'carro' },
  repeats:
    'Cada letra da resposta vale uma vez só. Se a palavra é CORDA, só um R de CARRO ganha cor, porque CORDA tem apenas um.',
  accents: 'Os acentos aparecem sozinhos, e Ç vale como C.',
  accentsCount: 'Nesta sala, os acentos e o Ç contam: digite-os.',
  points: 'Acertar com menos tentativas vale mais do que acertar rápido.',
};
