import type source from '../pt-BR/invite';
import { anyOf } from './grammar';

export default {
  hidden: 'Link hidden',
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
  others: (addresses) => `Try another of the server’s addresses: ${anyOf(addresses)}`,
} satisfies typeof source;
