import { anyOf } from './grammar';

export default {
  hidden: 'Link oculto',
  share: 'Enviar convite',
  networkOnly: 'O link só funciona nesta rede. Ninguém consegue entrar?',
  computerOnly:
    'Só este computador consegue abrir o link. Conecte-o a uma rede e inicie o servidor sem limitar o endereço.',
  checks: [
    'Todos precisam estar no mesmo Wi-Fi que o servidor.',
    'Desligue os dados móveis e a VPN do celular.',
    'Libere o Node.js no firewall do computador que roda o jogo.',
    'Redes de visitantes costumam isolar os aparelhos. Tente rotear a internet de um celular.',
  ],
  others: (addresses: string[]) => `Tente outro endereço do servidor: ${anyOf(addresses)}`,
};
