import type source from '../pt-BR/projector';

export default {
  goTo: 'Entra en',
  andType: 'y escribe el código',
  range: {
    network: 'Usa el mismo wifi que esta computadora y apaga los datos móviles.',
    computer: 'Esta computadora no está en ninguna red: solo ella abre el enlace.',
  },
  keys: 'Espacio avanza · P pausa',
  space: 'Espacio avanza',
  takeTurns: 'Un solo tablero, y un intento de cada equipo por turno.',
  atTheDoor: (count) => `${count} esperando: autoriza su entrada en el panel`,
  ownWords: 'Tu vecino puede tener otra palabra: mira tu pantalla.',
  leaders: 'A la cabeza',
  noLeaders: '¿Quién sumará primero?',
  thanks: '¡Gracias!',
} satisfies typeof source;
