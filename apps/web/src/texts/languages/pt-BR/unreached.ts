export default {
  title: 'Nenhum outro aparelho chegou a este computador ainda.',
  ifTried: 'Se alguém já tentou entrar, confira uma causa por vez.',
  cause: (number: number, of: number, name: string) => `Causa ${number} de ${of}: ${name}.`,
  causes: {
    firewall: {
      name: 'o firewall',
      remedy:
        'Permita que o Node.js use a rede, também em redes públicas. No Windows, procure “Permitir um aplicativo pelo Firewall do Windows”. No Mac, abra Ajustes do Sistema › Rede › Firewall. Na escola, isso pode exigir o administrador.',
    },
    network: {
      name: 'outra rede',
      remedy:
        'Ponha o celular no mesmo wi-fi deste computador. Desligue os dados móveis do celular e a VPN dos dois.',
    },
    address: {
      name: 'o endereço',
      remedy:
        'Leia o QR code, ou digite o endereço inteiro, com http:// e o número depois dos dois-pontos.',
    },
    isolation: {
      name: 'a rede isola os aparelhos',
      remedy:
        'É comum em redes de escola e de visitantes. Conecte todos ao wi-fi roteado por um celular e recarregue esta página. Se nada der certo, crie uma sala “Sem celulares”.',
    },
  },
  next: 'Ainda não entra',
  again: 'Voltar à primeira',
  reached: 'Outro aparelho chegou a este computador: a rede funciona.',
};
