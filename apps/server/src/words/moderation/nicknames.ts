import type { Language } from '@letreiro/core';

const list = (text: string): string[] => text.trim().split(/\s+/);

interface Parts {
  /** Nouns by grammatical gender. */
  masculine: string[];
  feminine: string[];
  /** "Sereno/Serena" where the feminine differs. */
  adjectives: string[];
  adjectiveFirst: boolean;
}

// Left out on purpose: colours, sizes, looks and wits, and any animal that is an insult or a double
// meaning somewhere (veado, baleia, macaco, zorra, pato, mariposa, cow, donkey).
const PARTS: Record<Language, Parts> = {
  'pt-BR': {
    adjectiveFirst: false,
    masculine: list(`
      Tucano Falcão Golfinho Tigre Leão Lobo Lince Pinguim Sabiá Colibri Jaguar Puma Condor Coala
      Canguru Esquilo Guepardo Albatroz Gavião Canário Cometa Planeta Meteoro Trovão Vulcão Oceano
      Farol Ipê Girassol Cristal Veleiro Horizonte`),
    feminine: list(`
      Arara Águia Gaivota Andorinha Lontra Fênix Estrela Galáxia Aurora Lua Brisa Cachoeira Bússola
      Nebulosa Safira Esmeralda Faísca Maré`),
    adjectives: list(`
      Valente Veloz Ágil Audaz Gentil Alegre Feliz Leal Nobre Genial Radiante Brilhante Vibrante
      Incrível Imbatível Invencível Triunfante Confiante Elegante Estelar Solar Polar Tropical
      Corajoso/Corajosa Curioso/Curiosa Sereno/Serena Criativo/Criativa Lendário/Lendária
      Mágico/Mágica Cósmico/Cósmica Épico/Épica Heroico/Heroica Destemido/Destemida
      Luminoso/Luminosa Fantástico/Fantástica Generoso/Generosa`),
  },
  en: {
    adjectiveFirst: true,
    masculine: list(`
      Falcon Dolphin Tiger Lion Wolf Lynx Penguin Robin Jaguar Puma Condor Koala Kangaroo Otter Eagle
      Owl Heron Osprey Puffin Kestrel Gecko Leopard Phoenix Dragon Griffin Comet Planet Meteor Galaxy
      Aurora Nebula Rocket Thunder Volcano Ocean River Glacier Compass Beacon Maple Cedar Crystal
      Sapphire Emerald Spark Voyager Explorer Ranger Captain Pilot`),
    feminine: [],
    adjectives: list(`
      Brave Swift Nimble Bold Kind Cheerful Happy Loyal Noble Radiant Brilliant Vibrant Amazing Mighty
      Daring Stellar Solar Polar Lunar Tropical Curious Calm Creative Legendary Magic Cosmic Epic
      Heroic Fearless Shining Fantastic Generous Friendly Lucky Valiant Steady`),
  },
  es: {
    adjectiveFirst: false,
    masculine: list(`
      Tucán Halcón Delfín Tigre León Lobo Lince Pingüino Quetzal Colibrí Jaguar Puma Cóndor Koala
      Canguro Búho Guepardo Albatros Dragón Fénix Cometa Planeta Meteoro Trueno Volcán Océano Faro
      Roble Girasol Cristal Velero Horizonte`),
    feminine: list(`
      Águila Gaviota Golondrina Nutria Ardilla Alondra Estrella Galaxia Aurora Luna Brisa Cascada
      Brújula Nebulosa Esmeralda Chispa Centella Marea`),
    adjectives: list(`
      Valiente Veloz Ágil Audaz Amable Alegre Feliz Leal Noble Genial Radiante Brillante Vibrante
      Increíble Imparable Invencible Triunfante Tenaz Elegante Estelar Solar Polar Tropical
      Intrépido/Intrépida Curioso/Curiosa Sereno/Serena Creativo/Creativa Legendario/Legendaria
      Mágico/Mágica Cósmico/Cósmica Épico/Épica Heroico/Heroica Luminoso/Luminosa
      Fantástico/Fantástica Generoso/Generosa Sideral`),
  },
};

/** A friendly name such as "Arara Corajosa". `randomInt(n)` gives a whole number from 0 to n − 1. */
export function generateNickname(language: Language, randomInt: (below: number) => number): string {
  const { masculine, feminine, adjectives, adjectiveFirst } = PARTS[language];
  const pick = (choices: string[]): string => choices[randomInt(choices.length)] ?? '';
  const noun = pick([...masculine, ...feminine]);
  const forms = pick(adjectives).split('/');
  const adjective = forms.at(feminine.includes(noun) ? -1 : 0);
  return (adjectiveFirst ? [adjective, noun] : [noun, adjective]).join(' ');
}
