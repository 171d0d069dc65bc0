export default {
  copy: 'Copiar link para transmissão',
  hint: 'Uma tela sem as letras dos palpites e sem o código, de fundo transparente. Transmita essa, e não a sua.',
};
