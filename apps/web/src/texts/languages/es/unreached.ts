import type source from '../pt-BR/unreached';

export default {
  title: 'Ningún otro dispositivo ha llegado todavía a esta computadora.',
  ifTried: 'Si alguien ya intentó entrar, revisa una causa a la vez.',
  cause: (number, of, name) => `Causa ${number} de ${of}: ${name}.`,
  causes: {
    firewall: {
      name: 'el cortafuegos',
      remedy:
        'Permite que Node.js use la red, también las redes públicas. En Windows, busca «Permitir una aplicación a través de Firewall de Windows». En Mac, abre Ajustes del Sistema › Red › Firewall. En la escuela puede hacer falta el administrador.',
    },
    network: {
      name: 'otra red',
      remedy:
        'Pon el celular en el mismo wifi que esta computadora. Apaga los datos móviles del celular y la VPN de los dos.',
    },
    address: {
      name: 'la dirección',
      remedy:
        'Escanea el código QR, o escribe la dirección entera, con http:// y el número tras los dos puntos.',
    },
    isolation: {
      name: 'la red aísla los dispositivos',
      remedy:
        'Es común en redes escolares y de invitados. Conecta a todos al punto de acceso de un celular y recarga esta página. Si nada funciona, crea una sala «Sin celulares».',
    },
  },
  next: 'Todavía no entra',
  again: 'Volver a la primera',
  reached: 'Otro dispositivo llegó a esta computadora: la red funciona.',
} satisfies typeof source;
