import { defineMessages } from '../platform/messages';

export const messages = defineMessages({
  'pt-BR': {
    code: (code: string) => `Código da sala: ${code}`,
    hidden: 'Código oculto',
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
    others: (addresses: string) => `Tente outro endereço do servidor: ${addresses}`,
    streamer: 'Modo streamer',
    streamerHint: 'Esconde o código da sala na tela, no QR code e na barra de endereço.',
  },
  en: {
    code: (code) => `Room code: ${code}`,
    hidden: 'Code hidden',
    share: 'Send invite',
    networkOnly: 'The link works only on this network. Trouble joining?',
    computerOnly:
      'Only this computer can open the link. Connect it to a network, and start the server without limiting its address.',
    checks: [
      'Everyone must be on the same wifi as the server.',
      'Turn off mobile data and any VPN on the phone.',
      'Allow Node.js through the firewall of the computer that runs the game.',
      'Guest networks often keep devices apart. Try a phone’s hotspot.',
    ],
    others: (addresses) => `Try another of the server’s addresses: ${addresses}`,
    streamer: 'Streamer mode',
    streamerHint: 'Hides the room code on the page, in the QR code and in the address bar.',
  },
  es: {
    code: (code) => `Código de la sala: ${code}`,
    hidden: 'Código oculto',
    share: 'Enviar invitación',
    networkOnly: 'El enlace solo funciona en esta red. ¿Nadie logra entrar?',
    computerOnly:
      'Solo este equipo puede abrir el enlace. Conéctalo a una red e inicia el servidor sin limitar su dirección.',
    checks: [
      'Todos deben estar en el mismo wifi que el servidor.',
      'Apaga los datos móviles y la VPN del teléfono.',
      'Permite Node.js en el cortafuegos del equipo que ejecuta el juego.',
      'Las redes de invitados suelen aislar los dispositivos. Prueba el punto de acceso de un teléfono.',
    ],
    others: (addresses) => `Prueba otra dirección del servidor: ${addresses}`,
    streamer: 'Modo streamer',
    streamerHint:
      'Oculta el código de la sala en la página, el código QR y la barra de direcciones.',
  },
});
