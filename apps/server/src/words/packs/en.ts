import type { Pack } from './pack';

export const ENGLISH_PACKS: readonly Pack[] = [
  {
    id: 'en-algorithms',
    language: 'en',
    title: 'Algorithms and data structures',
    story:
      'The night before the science fair, the class robot wiped its own memory. All that is left is a notebook of riddles, each about one idea from computing. Solve them all and it will boot before the judges arrive.',
    words: [
      { word: 'stack', clue: 'A structure where the last one in is the first one out' },
      { word: 'queue', clue: 'A structure where the first one in is the first one out' },
      { word: 'array', clue: 'Keeps items side by side in memory, each at its own index' },
      { word: 'tree', clue: 'It has a root and leaves, but is usually drawn upside down' },
      { word: 'graph', clue: 'A set of vertices joined by edges' },
      { word: 'loop', clue: 'Code that repeats while a condition holds' },
      { word: 'pointer', clue: 'A variable that holds a memory address' },
      { word: 'recursion', clue: 'The technique in which a function calls itself' },
      { word: 'collision', clue: 'When two keys land in the same slot of a hash table' },
      {
        word: 'binary search',
        clue: 'Finds an item in sorted data by ruling out half of it at each step',
      },
    ],
  },
  {
    id: 'en-ocean',
    language: 'en',
    title: 'Into the deep',
    story:
      'A bottle has washed up with the diary of a lost expedition inside. Salt water has smudged some of its words. Work them out, and you can follow the crew from the beach to the bottom of the sea.',
    words: [
      { word: 'tide', clue: 'The daily rise and fall of the sea, caused mostly by the Moon' },
      { word: 'coral', clue: 'Tiny animals whose stony skeletons build reefs' },
      { word: 'kelp', clue: 'Giant brown seaweed that grows in underwater forests' },
      { word: 'gills', clue: 'What a fish uses to take oxygen from water' },
      { word: 'whale', clue: 'The blue one is the largest animal alive' },
      { word: 'octopus', clue: 'It has eight arms and three hearts' },
      { word: 'plankton', clue: 'Tiny drifting life at the base of most marine food chains' },
      { word: 'current', clue: 'A river within the sea, such as the Gulf Stream' },
      { word: 'sonar', clue: 'Finds things under water by listening for echoes' },
      {
        word: 'trench',
        clue: 'A long, narrow valley in the sea floor; the Mariana is the deepest',
      },
    ],
  },
  {
    id: 'en-space',
    language: 'en',
    title: 'Lost in space',
    story:
      'The good ship Skylark has woken its crew with bad news: the charts are scrambled. The computer will plot a course home only for those who prove that they know the sky. The questions are waiting, and the fuel will not last for ever.',
    words: [
      { word: 'mars', clue: 'The red planet' },
      { word: 'orbit', clue: 'The path that one body follows around another' },
      { word: 'comet', clue: 'A ball of ice and dust that grows a tail near the Sun' },
      { word: 'saturn', clue: 'The planet best known for its rings' },
      { word: 'eclipse', clue: 'When one body passes into the shadow of another' },
      { word: 'crater', clue: 'The hollow left where a meteorite struck' },
      { word: 'galaxy', clue: 'The Milky Way is one' },
      { word: 'nebula', clue: 'A vast cloud of gas and dust, often a nursery for stars' },
      { word: 'gravity', clue: 'The force that keeps your feet on the ground' },
      {
        word: 'light-year',
        clue: 'Nearly 9.5 trillion kilometres, a unit for the distance to the stars',
      },
    ],
  },
];
