import type source from '../pt-BR/unreached';

export default {
  title: 'No other device has reached this computer yet.',
  ifTried: 'If someone has tried to join, check one cause at a time.',
  cause: (number, of, name) => `Cause ${number} of ${of}: ${name}.`,
  causes: {
    firewall: {
      name: 'the firewall',
      remedy:
        'Allow Node.js to use the network, public networks too. On Windows, search for “Allow an app through Windows Firewall”. On a Mac, open System Settings › Network › Firewall. At school this may need the administrator.',
    },
    network: {
      name: 'another network',
      remedy:
        'Put the phone on the same wifi as this computer. Turn off mobile data on the phone, and any VPN on both.',
    },
    address: {
      name: 'the address',
      remedy:
        'Scan the QR code, or type the whole address, with http:// and the number after the colon.',
    },
    isolation: {
      name: 'the network keeps devices apart',
      remedy:
        'School and guest networks often do. Connect everyone to a phone’s hotspot, and reload this page. If nothing works, create a room “Without phones”.',
    },
  },
  next: 'Still cannot join',
  again: 'Back to the first',
  reached: 'Another device has reached this computer: the network works.',
} satisfies typeof source;
