const PORTUGUESE = {
  running: 'O Letreiro está aberto.',
  closingEnds: 'Deixe esta janela aberta. Fechá-la encerra o jogo para todos.',
  resumes: 'O que já foi jogado fica guardado, e volta quando você abrir de novo.',
  page: (url: string) => `Se o navegador não abrir, digite nele: ${url}`,
  others: (url: string) => `Os celulares, no mesmo wi-fi, entram em: ${url}`,
  firewall: 'Se o computador perguntar se o Node.js pode usar a rede, permita.',
  noNetwork: 'Este computador está sem rede. Conecte-o ao wi-fi para os celulares entrarem.',
  data: (folder: string) => `Suas turmas e salas ficam em: ${folder}`,
  notBeside: 'Não dá para gravar ao lado do programa, então elas ficam só neste computador.',
  alreadyRunning: (url: string) => `O Letreiro já está aberto em outra janela: ${url}`,
  inUse: (folder: string) => `Outro Letreiro está usando ${folder}. Feche-o e tente de novo.`,
  newerData: 'Seus dados são de uma versão mais nova do Letreiro. Abra a versão mais nova.',
  failed: (detail: string) => `O Letreiro não conseguiu abrir. Motivo: ${detail}`,
};

const ENGLISH: typeof PORTUGUESE = {
  running: 'Letreiro is running.',
  closingEnds: 'Keep this window open. Closing it ends the game for everyone.',
  resumes: 'What has been played is kept, and comes back when you start it again.',
  page: (url) => `If the browser does not open, type this in it: ${url}`,
  others: (url) => `Phones on the same wifi join at: ${url}`,
  firewall: 'If the computer asks whether Node.js may use the network, allow it.',
  noNetwork: 'This computer is on no network. Connect it to the wifi so that phones can join.',
  data: (folder) => `Your classes and rooms are kept in: ${folder}`,
  notBeside: 'Nothing can be saved beside the program, so they stay on this computer only.',
  alreadyRunning: (url) => `Letreiro is already running in another window: ${url}`,
  inUse: (folder) => `Another Letreiro is using ${folder}. Close it and try again.`,
  newerData: 'Your data is from a newer version of Letreiro. Start the newer version.',
  failed: (detail) => `Letreiro could not start. The reason: ${detail}`,
};

const SPANISH: typeof PORTUGUESE = {
  running: 'Letreiro está abierto.',
  closingEnds: 'Deja esta ventana abierta. Si la cierras, el juego termina para todos.',
  resumes: 'Lo jugado queda guardado, y vuelve cuando lo abras de nuevo.',
  page: (url) => `Si el navegador no se abre, escribe en él: ${url}`,
  others: (url) => `Los celulars, en el mismo wifi, entran en: ${url}`,
  firewall: 'Si el equipo pregunta si Node.js puede usar la red, permítelo.',
  noNetwork: 'Este equipo no tiene red. Conéctalo al wifi para que entren los celulars.',
  data: (folder) => `Tus clases y salas se guardan en: ${folder}`,
  notBeside: 'No se puede guardar junto al programa, así que quedan solo en este equipo.',
  alreadyRunning: (url) => `Letreiro ya está abierto en otra ventana: ${url}`,
  inUse: (folder) => `Otro Letreiro está usando ${folder}. Ciérralo y vuelve a intentarlo.`,
  newerData: 'Tus datos son de una versión más nueva de Letreiro. Abre la versión más nueva.',
  failed: (detail) => `Letreiro no pudo abrirse. Motivo: ${detail}`,
};

const BY_LANGUAGE = new Map([
  ['pt', PORTUGUESE],
  ['es', SPANISH],
]);

/** What the app's window says, in the system's language, or else in English. */
export const text =
  BY_LANGUAGE.get(new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).language) ??
  ENGLISH;
