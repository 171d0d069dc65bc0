// A bot to improve and race: npx tsx examples/bot.ts http://localhost:3000/r/CDFGHJ [NAME]
import { joinRoom, markGuess, toKey } from 'letreiro/client';
import { builtInWords } from 'letreiro/dictionary';

const [link = '', name = 'Robô'] = process.argv.slice(2);
const joined = await joinRoom(link, name);
if (!joined.ok) throw new Error(`Could not join: ${JSON.stringify(joined.error)}`);
const { connection } = joined;

for (;;) {
  const view = await connection.until(
    ({ room, me }) => room.pausedAt === null && me?.status === 'seated' && me.play?.result === null,
  );
  if (!view?.me?.play) break;
  const { language } = view.room.settings;
  const { round, prompt, rows } = view.me.play;
  const board = rows.at(-1)?.marks.findIndex((marks) => /[pa]/.test(marks)) ?? 0;

  // A word can still be the answer if it would have given every row the marks that it got.
  const fits = ([key]: [string, string]) =>
    rows.every((row) => markGuess(toKey(row.word, language) ?? '', key) === row.marks[board]);
  const lists = prompt.length >= 4 && prompt.length <= 8 && builtInWords(language, prompt.length);
  const candidates = lists ? [...lists.answers, ...lists.guesses].filter(fits) : [];

  // Your turn: the first candidate is seldom the best. Which one would rule out the most others?
  const word = candidates[0]?.[1];
  console.log(word ? `${word}, out of ${candidates.length}` : 'No word that I know fits.');
  await connection.send(word ? { type: 'guess', round, word } : { type: 'give-up', round });
}
