import type source from '../pt-BR/desk';
import { counted } from './grammar';

export default {
  title: 'Mi mesa',
  about: (days) =>
    `La mesa guarda tus grupos, salas, listas y rachas en este servidor, sin registro, y un enlace privado lo abre todo en otro dispositivo. Se conserva ${days} días después del último uso.`,
  notice: 'Todo guardado. Conserva tu enlace: abre tus cosas en cualquier dispositivo.',
  start: 'Crear mi mesa',
  startAnew: 'Crear una mesa nueva con lo que hay aquí',
  status: {
    saving: 'Guardando…',
    saved: 'Todo está guardado en la mesa.',
    offline: 'El servidor no respondió. Lo que cambies se queda aquí y pasa a la mesa después.',
    replacing: 'El servidor no respondió. El enlace anterior sirve hasta que termine el cambio.',
    'shut-out':
      'El enlace de este dispositivo se cambió o caducó, y ya no llega nada a la mesa. Abre el enlace nuevo.',
    full: 'La mesa está llena. Borra listas o salas antiguas, o crea una mesa nueva.',
    'too-large':
      'Una lista o un texto es demasiado grande para la mesa y solo está aquí. Lo demás está guardado.',
    'no-storage': 'El almacenamiento de este navegador está lleno o bloqueado, y la mesa no cabe.',
  },
  contents: {
    clubs: (count) => counted(count, { one: 'grupo o club', other: 'grupos y clubes' }),
    lists: (count) => counted(count, { one: 'lista', other: 'listas' }),
    rooms: (count) => counted(count, { one: 'sala', other: 'salas' }),
    days: (count) => counted(count, { one: 'palabra del día', other: 'palabras del día' }),
    draft: 'Una lista en edición',
    nothing: 'Nada todavía',
  },
  link: {
    title: 'Tu enlace privado',
    show: 'Ver mi enlace',
    howTo: (address) => `Apunta la cámara al código, o abre ${address} y escribe:`,
    private:
      'Quien tenga este enlace puede ver y cambiar todo lo tuyo. No lo muestres en el proyector.',
    kept: (days) => `Sirve hasta ${days} días después del último uso.`,
    copy: 'Copiar enlace',
    print: 'Imprimir',
    done: 'Ya lo guardé',
  },
  replace: {
    label: 'Cambiar el enlace',
    question: '¿Cambiar el enlace de la mesa?',
    means:
      'El enlace anterior y las hojas impresas dejan de funcionar, y tus otros dispositivos necesitarán el nuevo. Quien ya abrió el anterior conserva lo que copió, incluido el acceso a los grupos y salas de ahora.',
    done: 'Enlace cambiado. Guarda el nuevo.',
    waiting: 'El enlace todavía no se ha cambiado.',
  },
  typed: {
    title: 'Abrir una mesa de otro dispositivo',
    label: 'Enlace o clave de la mesa',
    open: 'Abrir',
    malformed:
      'La clave tiene siete grupos de cuatro letras y números. Revísala e inténtalo de nuevo.',
  },
  arrival: {
    question: 'Este navegador ya tiene otras cosas. ¿Son de la misma persona?',
    here: 'En este navegador',
    there: 'En la mesa del enlace',
    apart: 'No, dejarlas aparte',
    apartMeans: 'Lo que hay aquí se guarda aparte y vuelve cuando uses «Olvidar esta computadora».',
    join: 'Sí, juntarlo todo',
    joinMeans: 'Lo que hay aquí pasa a la mesa del enlace, y quien tenga ese enlace tendrá acceso.',
    leavesOther: 'La mesa usada aquí hasta ahora queda como está, en su propio enlace.',
    cancel: 'No abrirla',
    goOn: 'Continuar',
    obstacles: {
      'old-key': 'Este enlace ya no abre la mesa, pero este navegador ya tiene el nuevo.',
      'wrong-key':
        'Este enlace no abre ninguna mesa. Puede estar incompleto, haberse cambiado o haber caducado.',
      offline: 'El servidor no respondió. No se cambió nada.',
      'no-storage':
        'El almacenamiento de este navegador está lleno o bloqueado, y la mesa no cabe.',
    },
  },
  forget: {
    title: '¿Es una computadora compartida?',
    label: 'Olvidar esta computadora',
    question: '¿Quitar tus cosas de este navegador?',
    means:
      'No queda nada tuyo en este navegador. La mesa sigue entera, y tu enlace la abre de nuevo.',
    keepLinkFirst: 'Guarda antes el enlace: sin él no hay forma de volver.',
    meansLoss:
      'No tienes mesa: los grupos, salas, listas y rachas de aquí se pierden para siempre.',
    aside: 'Lo que había aquí antes de esta mesa está guardado aparte, y vuelve cuando la olvides.',
    unsaved: 'No se pudieron guardar los últimos cambios en la mesa, así que no se borró nada.',
    anyway: 'Olvidar de todos modos',
  },
  shared: {
    link: 'Enlace de la lista',
    means: (days) =>
      `Quien lo abra ve las palabras y copia la lista tal como está ahora, sin cambiar la tuya. Sirve hasta ${days} días después del último uso.`,
    about: (count) =>
      `Lista compartida, con ${counted(count, { one: 'palabra', other: 'palabras' })}. Tu copia la cambias como quieras.`,
    copy: 'Copiar a mis listas',
    copied: 'Ya está en tus listas',
    teach: 'Jugar con la clase',
    links: (count) => `Tus enlaces de listas (${count})`,
    withdraw: 'Retirar',
    withdrawQuestion: '¿Retirar este enlace?',
    withdrawMeans: 'El enlace deja de abrir la lista. Quien ya la copió conserva su copia.',
    withdrawn: 'Enlace retirado. Si compartes de nuevo, se crea otro.',
    notOpened: 'Esta lista no se abrió',
    askAgain: 'El enlace está incompleto, se retiró o caducó. Pide otro a quien lo envió.',
  },
} satisfies typeof source;
