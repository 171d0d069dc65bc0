import { WORD_LIST_LIMITS } from '@letreiro/core';
import type source from '../pt-BR/word-list';
import { counted } from './grammar';

const { minLetters, maxLetters, clueLength, entries } = WORD_LIST_LIMITS;

export default {
  way: 'Cómo armar la lista',
  ways: {
    type: 'Escribir o subir',
    text: 'Sacar de un texto',
    saved: 'Listas guardadas',
  },
  typeHere: 'Escribe o pega las palabras',
  typeHint:
    'Una por línea, con o sin pista. Puedes pegar directamente desde una hoja de cálculo o un documento.',
  example: 'planeta: gira alrededor de una estrella\nsistema solar',
  add: 'Añadir a la lista',
  upload: 'Subir un archivo',
  fileKinds: 'Excel (xlsx), Word (docx), CSV o txt',
  reading: 'Leyendo…',
  wordsRead: (count) => counted(count, { one: 'palabra leída', other: 'palabras leídas' }),
  swap: 'Intercambiar palabra y pista',
  changeReading: 'Cambiar la lectura',
  isRight: 'Sí, está bien',
  readOtherwise: 'No, leer de la otra forma',
  checked: 'Ya lo revisé',
  doubts: {
    sheet: (name: string) =>
      `Hay más de una lista en el archivo. ¿La correcta es la de la hoja «${name}»?`,
    separator: (words: string) =>
      `Las líneas se pueden dividir de otra forma. ¿Las palabras son ${words}…?`,
    layout: (words: string) =>
      `Esta lista se puede leer de dos formas. Revisa abajo: ¿las palabras son ${words}…?`,
    'first-row': (line: string) => `«${line}» quedó fuera. ¿Es un título?`,
    kept: (line: string) =>
      `«${line}» entró en la lista, pero puede ser un encabezado. ¿Es una palabra del juego?`,
    'word-column': (words: string) =>
      `Más de una columna puede tener las palabras. ¿Son ${words}…?`,
    'clue-column': (clue: string) =>
      `Más de una columna puede tener las pistas. ¿La primera es «${clue}»?`,
    'code-page': (line: string) =>
      `Los acentos de este archivo pueden haber salido mal (mira la línea ${line}). Deshaz, guárdalo como .xlsx y súbelo de nuevo, o revisa cada palabra.`,
  },
  choices: {
    sheet: 'Hoja',
    firstRow: 'Empieza en la línea',
    wordColumn: 'Columna de las palabras',
    clueColumn: 'Columna de las pistas',
    noClues: 'Sin pistas',
    separator: 'Separador',
    separators: {
      any: 'El primer signo de cada línea',
      '\t': 'Tabulación',
      ';': 'Punto y coma',
      ',': 'Coma',
      ':': 'Dos puntos',
      ' - ': 'Raya',
      ' ': 'Espacio',
      numbers: 'Números',
      none: 'Ninguno',
    },
    layout: 'Formato',
    layouts: {
      rows: 'Una palabra por línea',
      wrapped: 'Pistas de varias líneas',
      'clue-below': 'Pista debajo de la palabra',
      words: 'Varias palabras por línea',
      columns: 'Una palabra por columna',
      'side-by-side': 'Listas una junto a otra',
    },
  },
  moreThanRounds: (rounds: number) =>
    `Una partida tiene como máximo ${rounds} rondas, así que parte de esta lista puede quedar sin jugar. Divídela en dos, o mezcla las palabras en las opciones.`,
  tooLarge: (megabytes) =>
    `Demasiado grande: el límite es ${megabytes} MB. Copia solo las palabras y las pistas y pégalas aquí.`,
  tooLargeUnpacked: (megabytes) =>
    `Una vez abierta, la hoja supera el límite de ${megabytes} MB. Copia solo las palabras y las pistas y pégalas aquí.`,
  unreadable: {
    pdf: 'Este archivo es un PDF. Ábrelo, copia las palabras y pégalas aquí.',
    docx: 'Este archivo es un documento de Word. Ábrelo, copia las palabras y pégalas aquí.',
    xls: 'Este archivo es de un Office antiguo o tiene contraseña. Guárdalo como xlsx, sin contraseña, o copia las palabras y pégalas aquí.',
    opendocument:
      'Este archivo es de LibreOffice. Guárdalo como xlsx o docx, o copia las palabras y pégalas aquí.',
    rtf: 'Este archivo es texto con formato (RTF). Ábrelo, copia las palabras y pégalas aquí.',
    damaged: 'Este archivo está dañado. Guárdalo de nuevo, o copia las palabras y pégalas aquí.',
    binary: 'Este archivo no es un texto ni una hoja de cálculo. Sube un xlsx, docx, CSV o txt.',
  },
  noWords: 'No se encontró ninguna palabra.',
  notSent: 'No se pudo leer ahora. No se perdió nada: revisa la conexión e inténtalo de nuevo.',
  passage: 'Pega un texto',
  passageHint: 'Un capítulo, una noticia, una canción. Las palabras más frecuentes van primero.',
  findWords: 'Buscar palabras',
  tickWords: 'Marca las que van a la lista',
  showMore: (left) => `Mostrar más (${left})`,
  leftOut: (count) => `${counted(count, { one: 'línea quedó', other: 'líneas quedaron' })} fuera`,
  line: (line) => `Línea ${line}`,
  andMore: (count) => `Y ${count} más.`,
  dismiss: 'Dejar fuera',
  mend: 'Corregir',
  mendLine: (line) => `Corregir la línea ${line}`,
  reasons: {
    title: 'Parece un título.',
    header: 'Encabezado, fuera de la lista:',
    'no-word': 'Falta la palabra.',
    'not-letters': 'Usa solo letras, con un espacio, guion o apóstrofo entre palabras.',
    'too-short': `Tiene menos de ${minLetters} letras.`,
    'too-long': `Tiene más de ${maxLetters} letras.`,
    'clue-too-long': `La pista tiene más de ${clueLength} caracteres.`,
    duplicate: 'Esta palabra ya está en la lista.',
    'too-many': `Una lista tiene como máximo ${entries} palabras.`,
    'other-sheet': 'Se lee una hoja cada vez. Para usar esta, elígela en «Cambiar la lectura».',
  },
  words: (count) => counted(count, { one: 'palabra', other: 'palabras' }),
  wordsInList: (count) => `${counted(count, { one: 'palabra', other: 'palabras' })} en la lista`,
  word: 'Palabra',
  clue: 'Pista',
  picture: 'Dibujo',
  optionalClue: 'Pista (opcional)',
  removeWord: (word) => `Quitar ${word}`,
  bringBack: (word) => `Recuperar «${word}»`,
  addRow: 'Una palabra más',
  listName: 'Nombre de la lista',
  save: 'Guardar',
  saved: 'Guardada',
  replace: 'Sobrescribir',
  export: 'Exportar',
  share: 'Compartir',
  newList: 'Nueva lista',
  noLists: 'No hay listas guardadas',
  noListsHint: 'Las listas que guardes quedan en tu mesa para la próxima clase.',
  open: 'Abrir',
  deleteList: (name) => `Borrar ${name}`,
  deleted: (name) => `Se borró la lista «${name}».`,
  undo: 'Deshacer',
  packs: 'Temas',
  noPacks: 'Los temas no se cargaron. Revisa la conexión.',
} satisfies typeof source;
