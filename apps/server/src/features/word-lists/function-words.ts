import type { Language } from '@letreiro/core';

const set = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/**
 * Articles, pronouns, prepositions, conjunctions, auxiliaries and the emptiest adverbs.
 * They keep their accents, so that "para" goes and "Pará" stays.
 */
export const FUNCTION_WORDS: Record<Language, ReadonlySet<string>> = {
  'pt-BR': set(`
    a o e é as os um ao à às de do da em no na eu tu me te se ou já lá cá aí só há
    uma uns umas aos das dos nas nos num numa nuns numas dum duma pela pelas pelo pelos pra pro ante
    após até com contra desde entre para perante por sem sob sobre trás durante mediante conforme
    através mas porém contudo todavia entretanto portanto pois porque porquê que quê nem embora
    enquanto quando como onde aonde senão assim então logo ele ela eles elas nós vós você vocês mim
    lhe lhes vos comigo contigo consigo conosco meu meus minha minhas teu teus tua tuas seu seus sua
    suas nosso nossa nossos nossas dele dela deles delas nele nela neles nelas este esta estes estas
    esse essa esses essas isto isso aquele aquela aqueles aquelas aquilo deste desta destes destas
    desse dessa desses dessas disto disso daquele daquela daqueles daquelas daquilo neste nesta nestes
    nestas nesse nessa nesses nessas nisto nisso naquele naquela naqueles naquelas naquilo àquele
    àquela àquilo qual quais quem cujo cuja cujos cujas quanto quanta quantos quantas algo alguém algum
    alguma alguns algumas nada ninguém nenhum nenhuma cada tudo todo toda todos todas outro outra
    outros outras mesmo mesma mesmos mesmas qualquer quaisquer tal tais tanto tanta tantos tantas
    vários várias ambos ambas muito muita muitos muitas pouco pouca poucos poucas mais menos não sim
    também ainda apenas sempre nunca tão aqui ali daí além antes depois agora talvez quase bem dentro
    fora ser sou são somos era eram foi fui foram será serão seria seriam seja sejam sendo sido for
    forem fosse fossem estar estou está estão estamos estava estavam esteve esteja estando ter tenho
    tem têm temos tinha tinham teve tiveram terá teria tenha tenham tendo tido haver havia houve haja
    vai vão vou vamos pode podem podia poderia deve devem etc`),
  en: set(`
    a i an as at by if in of on or so to up am is be do he it me my no us we
    the and but nor for yet because although though while whereas unless until since whether than that
    then thus therefore however also about above across after against along among around before behind
    below beneath beside besides between beyond despite down during except from inside into near off
    onto out outside over per through throughout toward towards under upon via with within without you
    your yours yourself yourselves she her hers herself him his himself its itself our ours ourselves
    they them their theirs themselves mine myself this these those who whom whose which what whatever
    whoever when whenever where wherever why how all any anyone anybody anything both each either
    neither every everyone everybody everything few many more most much less least none nobody nothing
    one other others another own same several some someone somebody something such not yes very too
    just only even ever never always often again already still here there now quite rather almost are
    was were been being has have had having does did doing done can cannot could may might must shall
    should will would ought etc`),
  es: set(`
    a e o u y el la lo le al de en un ni no si sí yo tú tu él me te se mi mí su es ha he ya va
    los las una uno unos unas del ante bajo con contra desde durante entre hacia hasta mediante para
    por según sin sobre tras través pero sino aunque porque pues que qué como cómo cuando cuándo donde
    dónde mientras entonces luego así además ella ellas ello ellos nos nosotros nosotras vos vosotros
    vosotras usted ustedes les conmigo contigo consigo mis tus sus mío mía míos mías tuyo tuya suyo
    suya suyos suyas nuestro nuestra nuestros nuestras vuestro vuestra este esta esto estos estas ese
    esa eso esos esas éste ésta ése ésa aquel aquella aquello aquellos aquellas cual cuál cuales cuáles
    quien quién quienes cuyo cuya cuyos cuyas cuanto cuánto cuanta cuánta cuantos cuántos cuantas
    cuántas algo alguien algún alguno alguna algunos algunas nada nadie ningún ninguno ninguna cada
    todo toda todos todas otro otra otros otras mismo misma mismos mismas cualquier cualquiera tal
    tales tan tanto tanta tantos tantas varios varias ambos ambas muy mucho mucha muchos muchas poco
    poca pocos pocas más mas menos también tampoco aún aun todavía solo sólo siempre nunca aquí ahí
    allí allá antes después ahora quizá quizás casi bien dentro fuera ser soy eres son somos era eran
    fue fui fueron será serán sería sea sean siendo sido estar estoy estás está están estamos estaba
    estaban estuvo esté haber has han hay hemos había habían hubo habrá habría haya tiene tienen tenía
    van voy vamos puede pueden podía podría debe deben etc`),
};
