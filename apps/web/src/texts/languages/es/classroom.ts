import type source from '../pt-BR/classroom';

export default {
  title: 'Jugar con la clase',
  history: 'Mis salas',
  everyWeek: '¿El mismo grupo cada semana?',
  myClasses: 'Guarda su lista y sus notas',
  label: 'Nombre del grupo (opcional)',
  labelExample: 'Ej.: 7.º B',
  way: 'Cómo juega la clase',
  phones: 'Con celulares',
  board: 'Sin celulares',
  phonesHint:
    'Los alumnos entran con el código QR, sin cuenta. Hasta tres pueden compartir un dispositivo.',
  boardHint: 'Los equipos se turnan en un solo tablero, y tú escribes sus intentos.',
  source: 'De dónde salen las palabras',
  sources: {
    dictionary: 'Diccionario',
    pack: 'Tema preparado',
    own: 'Mi lista',
  },
  sourceHints: {
    dictionary: 'Palabras comunes, al azar. Nada que preparar.',
    pack: 'Una historia corta y palabras con pistas.',
    own: 'Las palabras de tu clase. Prepáralas antes de encender el proyector.',
  },
  create: 'Crear la sala',
  noPack: 'Elige uno de los temas.',
  noWords: 'Tu lista está vacía. Escribe, pega o sube las palabras.',
  mendList: 'Corrige o quita de la lista las palabras marcadas.',
  checkReading: 'Revisa arriba cómo se leyó la lista y, si todo está bien, pulsa de nuevo.',
  answerDoubt: 'Responde a la pregunta sobre la lista, arriba.',
  linesLeftOut:
    'No todas las líneas entraron en la lista. Revísalas arriba y, si todo está bien, pulsa de nuevo.',
  repeat: {
    copied: 'Palabras y opciones copiadas. Solo falta el nombre del nuevo grupo.',
    unknown: 'Este navegador no tiene esa sala para repetir.',
  },
} satisfies typeof source;
