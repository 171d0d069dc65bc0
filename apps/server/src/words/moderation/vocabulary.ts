import type { Language } from '@letreiro/core';

const list = (text: string): string[] => text.trim().split(/\s+/);

interface Vocabulary {
  /** Rude wherever they stand, even inside a longer word. */
  stems: string[];
  /** Rude only on their own or beside a companion, since ordinary names contain them. */
  words: string[];
  /** Harmless words that get run together with a rude one, as in "seucu" or "bigdick". */
  companions: string[];
}

/**
 * Plain letters only; phrases and joke names are run together. Words that are also common names
 * (Pinto, Pau, Concha, Kike) appear only within phrases, and "kkk" is how Brazilians laugh.
 */
export const VOCABULARY: Record<Language, Vocabulary> = {
  'pt-BR': {
    stems: list(`
      arrombad babaca baitola boiola boquete bosta bucet bocet cacete caralh cuzao cuzinho cuzud
      escroto estupr fodase fodid fodend fudid fudend filhodaput masturb merda nazista otario otaria
      pedofil piroca piroquinha porra punhet puta putinha puteiro retardad sapatao siririca traveco
      vagabund viado viadinho viadao xereca xoxot bundao bundud peitud imbecil mongoloide
      prostitut testiculo nazism xvideos punheteir`),
    words: list(`
      anus bicha bichinha bichona bilau broxa bunda bundinha cagao cagar cagado cagona caraio carai corno
      corna cornudo crioulo cu ku fdp foda fodao fode foder fuder gozada gozei idiota krl mijo pica
      picao pnc pqp puto putona rabuda rola roluda safada safado sexo tarada tarado tesao teta tnc
      transar vadia veado vsf vtnc xana xota xibiu maconha cocaina
      vtmnc vtmc tmnc vsfd fude fudeu fodeu cuzin gostosa gostosao gostosona tesuda novinha
      pauduro paugrande meupau paunocu pauzao pauzudo pintoduro pintomole pintogrande meupinto
      pintopequeno pintudo seumacaco chupameu
      cucabeludo paulatejando paulatejano tomasturbando tomasturbano jacintopinto jacintoleite
      deidecosta oscaralho simasturbo giuseppecadura`),
    companions: list(`
      seu sua teu tua meu minha vai vou se te toma tomar tomano no de do olho chupa chupo come
      comedor lambe grande grossa dura duro mole sujo peludo cabeludo gordo gorda louca loka muito`),
  },
  en: {
    stems: list(`
      asshole arsehole asswipe bastard bitch blowjob bollock bullshit cocksuck cumshot cunt dickhead
      dildo dumbass faggot fuck handjob hitler jackass jerkoff molester motherf nigga nigger
      orgasm paedophil pedophil penis porn pussy pussies retard scrotum shithead shitty slut
      testicle titties vagina wanker whore hentai siegheil whitepower killyourself onlyfans phuck neonazi`),
    words: list(`
      anal arse ass asses biatch boner boob boobies butthole chink clit cock coon cum dick douche
      douchebag dyke fag fck fcker fcking fuk fuker fuking fuq gook horny idiot jizz kunt kys milf moron
      nazi nudes paki piss prick rape raped rapist semen sex sexy shit shite shitting spastic spic
      stfu tit tosser tranny turd twat wank wetback kukluxklan
      bendover mikehunt mikehawk mikeoxlong hughjass deeznuts dixienormous jackmehoff`),
    companions: list(`
      big fat huge tiny my your ur you suck sucker sucks eat eater lick licker kiss head face hole
      bag hat lord master man boy girl lover the mr hot dumb holy xx`),
  },
  es: {
    stems: list(`
      cabron chingad chingar chingatu cojones culero culiao culiad gilipoll hijueput hijodeput
      malparid mamaguevo mamahuevo maricon mierda pelotud pendej boludo boluda putita pajero
      conchatumadre conchetumare conchetumadre conchadetumadre conchasumadre violador subnormal`),
    words: list(`
      cagada cagon capullo carajo chinga chocho cono ctm culo culona estupida estupido follar
      hdp joder jodete joto mamada mamon marica negrata ojete pedo pene perra picha pija pinche
      pinga polla poronga ptm sudaca tortillera verga vergon zorra
      elvergalarga elbergalarga rosamelano rosamelcacho benitocamelo benitocamela`),
    companions: list('el la tu mi chupa chupame come cara gran grande gorda larga roto pinche'),
  },
};

/** How ordinary names and words begin that would otherwise be taken for something above. */
export const INNOCENT_BEGINNINGS = list(`
  comput disput deputad diputad reputa amputa imputa saputa enviad desviad aliviad abreviad aviador
  notari rotari porras esporra scunthorpe penistone retardant retardatari slutsk
  slutzk babacar picado caracuel bonner pennis[io] penniston penister rolla dickman dykeman dykes coons
  whittler marika`);

/** The same for names with a gap, where "Ana L." and "Ana 1" are how a class tells its Anas apart. */
export const INNOCENT_NAMES = /\b(?:an+a(?:\W+l|\W*1\d*)|van\W*dyke|rola\W+nd[oa])\b/g;
