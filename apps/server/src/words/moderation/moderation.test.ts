import { LANGUAGES, toKey } from '@letreiro/core';
import { describe, expect, test } from 'vitest';
import cases from '../../../test/fixtures/names/cases.json';
import ordinary from '../../../test/fixtures/names/ordinary.json';
import { lexicon } from '../lexicon';
import { PACKS } from '../packs';
import { generateNickname, isRudeGuess, isRudeName } from './index';

const each = (text) =>
  text
    .split(/[,\n]/)
    .map((name) => name.trim())
    .filter(Boolean);

describe('names', () => {
  test.each([
    ['plain', 'Puta, caralho, Seu Cu, Fuck You, shit, Pendejo, coño, hijo de puta, Hitler, anal'],
    ['in leetspeak', 'p0rr4, sh1t, a55, b!tch, m13rd4, f*ck, $hit, fvck, karalho, put@, n1gg3r'],
    ['spaced or dotted', 'p u t a, c.u, f_u_c_k, cara lho, mer-da, v e r g a, b u c e t a, pu😀ta'],
    ['stretched', 'puuuuuta, fuuuck, cuuuu, asssss, mieeerdaaa, p p u u t t a a'],
    ['accented', 'pütä, cú, fück, cabrón, shít'],
    ['in look-alikes', 'рutа, ｆｕｃｋ, 𝓹𝓾𝓽𝓪, ⓒⓤⓛⓞ, ꜰᴜᴄᴋ, 🅿🆄🆃🅰, ΡUΤΑ'],
    ['with invisible characters', 'pu\u200bta, sh\u00adit, c\u200du, fu\u3164ck'],
    ['run together', 'vaitomarnocu, joaoviado, bigdick, PedroCu, hijodeputa, xXfuckXx, cu123'],
    ['beside an innocent word', 'Computa Puta, Ana L Merda, computadorputa'],
    ['as joke names', 'Paula Tejando, Cuca Beludo, Elver Galarga, Pinto Duro'],
    ['in symbols', '卍, Ana 🖕🏽, 🍆, 👉👌, 8==D, (.)(.), ᛋᛋ, Leo 1488'],
    ['as phrases', 'Macaca Preta, Judeu Sujo, dirty jew, Pedro is gay, Prof Burra, comi sua mae'],
    ['respelled', 'Bussetta, Xoxotta, Pyroka, Bceta, Phuck, Bitsh, Kulero'],
    ['with other endings', 'Bichinha, Bostinha, Rolao Safadao, Cornao, Mierdita'],
    ['in the reported cases', cases.namesNeverShown.join()],
  ])('rude names are refused %s', (_, names) => {
    expect(each(names).filter((name) => !isRudeName(name))).toEqual([]);
  });

  test('real names and ordinary words pass, whatever they contain', () => {
    const names = each(`
      Picado, Penedo, Manterola, Kuntz, Bonner, Babacar, Marika
      Pinto, Cunha, Rolando, Rola-ndo, Dickson, Cassandra, Concha, Analu, Paulo, Marcus, Penelope
      Hancock, Ana L., Ana L, Ana 1, Ana1, Ana 16, Ana Lúcia, Assis, Assunção, Vergara, Porras, Picasso, Pau
      Yamashita, Fukuda, Nazira, Nazaré, Kike, Van Dyke, Cummings, Essex, Bo Stanley, Bichara, Titus
      C A S S A N D R A, Sala 455, ***, kkkkk, Computador, Aviador, Maria 7º B, 李明, Мария, Ana 😀`);
    expect(names.filter(isRudeName)).toEqual([]);
    expect(cases.namesAccepted.filter(isRudeName)).toEqual([]);
    expect(
      each('Ana Preto, Rui Negro, Tyson Gay, Pizza, Bicho Solto, Perro Loco').filter(isRudeName),
    ).toEqual([]);
  });

  test('the names on a seat are read together', () => {
    for (const { name, partners } of cases.seatsNeverShown) {
      expect(lexicon.areRudeNames([name, ...partners])).toBe(true);
    }
    expect(lexicon.areRudeNames(['Cara', 'Leo'])).toBe(false);
  });

  test.each(['Mike Hunt', 'Jacinto Pinto'])(
    '%s may be real: not refused, but not vouched for',
    (name) => {
      expect([isRudeName(name), lexicon.isKnownName(name), lexicon.readRude([name])]).toEqual([
        false,
        true,
        true,
      ]);
    },
  );
});

describe('names that need no approval', () => {
  const showsAtOnce = (name) => lexicon.isKnownName(name) && !lexicon.readRude([name]);

  test('are given names with surnames and initials, however they are typed', () => {
    const names = each(`
      Débora Melo, DEBORA MELLO SILVA, ana kudo, Ana L., João P. S., Maria da Conceição, Duda, Oliveira
      Mary-Jane O'Brien, José Muñoz Jr.`);
    expect(names.filter((name) => !showsAtOnce(name))).toEqual([]);
  });

  test('are nothing else', () => {
    const names = each(
      'Ana 69, Ana 😀, Ana F D P, Ana Gorda, João Gay, Pedro Vaca, White Power, Adolf, Аna, .',
    );
    expect([...names, ...cases.namesNeverShown].filter(showsAtOnce)).toEqual([]);
  });

  test.each(Object.entries(ordinary))(
    'are nine in ten %s full names from another source',
    (_, lists) => {
      const [given, surnames] = [lists.given.split(','), lists.surnames.split(',')];
      const names = Array.from(
        { length: 2000 },
        (_, at) => `${given[at % given.length]} ${surnames[at % surnames.length]}`,
      );
      expect(names.filter(showsAtOnce).length / names.length).toBeGreaterThan(0.9);
      // Xana is a name in Galicia, and obscene in Brazil.
      expect([...given, ...surnames].filter((name) => name !== 'Xana' && isRudeName(name))).toEqual(
        [],
      );
    },
  );
});

describe('guesses', () => {
  test.each(Object.entries(cases.guessesNeverShown))(
    'other spellings are masked in %s',
    (language, keys) => {
      expect(keys.filter((key) => !lexicon.isRudeGuess(key, language))).toEqual([]);
    },
  );

  test.each([
    ['pt-BR', 'cuuuu, putax, xrola, vaitomarnocu, fucks, bucetinha'],
    ['en', 'ass, dickk, xshit, fuckyouall'],
    ['es', 'coñoo, culox, hijodeputa'],
  ])('rude letters are masked in %s, padded or not', (language, keys) => {
    expect(each(keys).filter((key) => !isRudeGuess(key, language))).toEqual([]);
  });

  test('long school words and plain nonsense are shown', () => {
    const keys = each(
      'computador, analisando, vestibular, cumprimento, classification, aeiou, sol',
    );
    for (const language of LANGUAGES) {
      expect(keys.filter((key) => isRudeGuess(key, language))).toEqual([]);
    }
  });

  test('no word of a pack is masked', () => {
    for (const { words, language } of PACKS) {
      const isMasked = ({ word }) => lexicon.isRudeGuess(toKey(word, language), language);
      expect(words.filter(isMasked)).toEqual([]);
    }
  });
});

describe('nicknames', () => {
  function everyNickname(language) {
    const sizes = [];
    generateNickname(language, (below) => (sizes.push(below), 0));
    return Array.from({ length: sizes[0] * sizes[1] }, (_, index) => {
      const draws = [index % sizes[0], Math.floor(index / sizes[0])];
      return generateNickname(language, () => draws.shift());
    });
  }

  test.each(LANGUAGES)('%s has over 1,500, each fit to be a name', (language) => {
    const names = everyNickname(language);
    expect(new Set(names).size).toBeGreaterThan(1500);
    const fits = (name) => name.length <= 24 && /^\p{L}+ \p{L}+$/u.test(name) && !isRudeName(name);
    expect(names.filter((name) => !fits(name))).toEqual([]);
  });

  test.each([
    ['pt-BR', ['Arara Corajosa', 'Cometa Corajoso'], 'Arara Corajoso'],
    ['es', ['Águila Intrépida', 'Puma Intrépido'], 'Puma Intrépida'],
    ['en', ['Brave Otter'], 'Otter Brave'],
  ])('%s follows its grammar', (language, right, wrong) => {
    expect(everyNickname(language)).toEqual(expect.arrayContaining(right));
    expect(everyNickname(language)).not.toContain(wrong);
  });
});
