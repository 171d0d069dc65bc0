import type { Pack } from './pack';

export const SPANISH_PACKS: readonly Pack[] = [
  {
    id: 'es-algoritmos',
    language: 'es',
    title: 'Algoritmos y estructuras de datos',
    story:
      'La víspera de la feria de ciencias, el robot de la clase borró su propia memoria. Solo queda un cuaderno de acertijos, cada uno sobre una idea de la informática. Resuélvelos y arrancará antes de que llegue el jurado.',
    words: [
      { word: 'pila', clue: 'Estructura en la que el último en entrar es el primero en salir' },
      { word: 'lista', clue: 'Cuando es enlazada, cada nodo señala al siguiente' },
      { word: 'matriz', clue: 'Guarda datos en filas y columnas, y se recorre con dos índices' },
      { word: 'árbol', clue: 'Tiene raíz y hojas, pero suele dibujarse al revés' },
      { word: 'grafo', clue: 'Conjunto de vértices unidos por aristas' },
      { word: 'bucle', clue: 'Código que se repite mientras se cumple una condición' },
      { word: 'puntero', clue: 'Variable que guarda una dirección de memoria' },
      { word: 'recursión', clue: 'Técnica en la que una función se llama a sí misma' },
      {
        word: 'colisión',
        clue: 'Ocurre cuando dos claves caen en la misma posición de una tabla hash',
      },
      {
        word: 'búsqueda binaria',
        clue: 'Encuentra un elemento entre datos ordenados descartando la mitad en cada paso',
      },
    ],
  },
  {
    id: 'es-paisajes',
    language: 'es',
    title: 'De los Andes al mar',
    story:
      'Una geógrafa recorrió Sudamérica anotando todo lo que veía. En el viaje de vuelta, un aguacero empapó su diario y borró varias palabras. Ayúdala a recuperarlas antes de que el libro vaya a la imprenta.',
    words: [
      { word: 'volcán', clue: 'Monte que puede expulsar lava y ceniza' },
      {
        word: 'glaciar',
        clue: 'Gran masa de hielo que avanza muy despacio, como el Perito Moreno',
      },
      {
        word: 'cóndor',
        clue: 'Enorme ave carroñera de collar blanco que planea sobre las cumbres',
      },
      { word: 'vicuña', clue: 'Pariente silvestre de la alpaca, de lana finísima' },
      { word: 'selva', clue: 'Bosque tropical, denso y muy lluvioso' },
      { word: 'desierto', clue: 'Región en la que casi nunca llueve, como Atacama' },
      { word: 'meseta', clue: 'Llanura extensa situada a gran altura' },
      { word: 'catarata', clue: 'Gran salto de agua, como los del Iguazú' },
      { word: 'delta', clue: 'Terreno que forma un río al desembocar dividido en brazos' },
      { word: 'cordillera', clue: 'Larga cadena de montañas' },
    ],
  },
  {
    id: 'es-espacio',
    language: 'es',
    title: 'Perdidos en el espacio',
    story:
      'La nave Colibrí ha despertado a su tripulación con una mala noticia: los mapas están revueltos. El piloto automático solo llevará a casa a quien demuestre que conoce el cielo. Las preguntas esperan, y el combustible no dura para siempre.',
    words: [
      { word: 'marte', clue: 'El planeta rojo' },
      { word: 'órbita', clue: 'Camino que recorre un astro alrededor de otro' },
      { word: 'cometa', clue: 'Cuerpo de hielo y polvo que deja una estela al acercarse al Sol' },
      { word: 'saturno', clue: 'Planeta famoso por sus grandes anillos' },
      { word: 'eclipse', clue: 'Ocurre cuando un astro entra en la sombra de otro' },
      { word: 'cráter', clue: 'Hoyo que deja el impacto de un meteorito' },
      { word: 'galaxia', clue: 'La Vía Láctea es una' },
      { word: 'rotación', clue: 'Movimiento de la Tierra que produce los días y las noches' },
      { word: 'gravedad', clue: 'Fuerza que nos mantiene con los pies en el suelo' },
      {
        word: 'año luz',
        clue: 'Casi 9,5 billones de kilómetros: mide la distancia a las estrellas',
      },
    ],
  },
];
