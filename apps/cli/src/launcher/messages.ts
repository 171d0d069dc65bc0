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
  otherCopy: (folder: string) =>
    `Aquela janela é de outra cópia, a de ${folder}. Para usar esta, feche as duas janelas e abra esta de novo.`,
  inUse: (folder: string) => `Outro Letreiro está usando ${folder}. Feche-o e tente de novo.`,
  newerData: 'Seus dados são de uma versão mais nova do Letreiro. Abra a versão mais nova.',
  unusableData: (folder: string, detail: string) =>
    `Não foi possível abrir os dados em ${folder} (${detail}). Veja se o disco está cheio. Se não estiver, mude o nome dessa pasta e ponha uma cópia de segurança no lugar; sem ela, o Letreiro começa vazio.`,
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
  otherCopy: (folder) =>
    `That window belongs to another copy, the one in ${folder}. To use this one, close both windows and start it again.`,
  inUse: (folder) => `Another Letreiro is using ${folder}. Close it and try again.`,
  newerData: 'Your data is from a newer version of Letreiro. Start the newer version.',
  unusableData: (folder, detail) =>
    `The data in ${folder} could not be opened (${detail}). See whether the disk is full. If not, rename that folder and put a backup in its place; without one, Letreiro starts empty.`,
  failed: (detail) => `Letreiro could not start. The reason: ${detail}`,
};

const SPANISH: typeof PORTUGUESE = {
  running: 'Letreiro está abierto.',
  closingEnds: 'Deja esta ventana abierta. Si la cierras, el juego termina para todos.',
  resumes: 'Lo jugado queda guardado, y vuelve cuando lo abras de nuevo.',
  page: (url) => `Si el navegador no se abre, escribe en él: ${url}`,
  others: (url) => `Los celulares, en el mismo wifi, entran en: ${url}`,
  firewall: 'Si el equipo pregunta si Node.js puede usar la red, permítelo.',
  noNetwork: 'Este equipo no tiene red. Conéctalo al wifi para que entren los celulares.',
  data: (folder) => `Tus clases y salas se guardan en: ${folder}`,
  notBeside: 'No se puede guardar junto al programa, así que quedan solo en este equipo.',
  alreadyRunning: (url) => `Letreiro ya está abierto en otra ventana: ${url}`,
  otherCopy: (folder) =>
    `Esa ventana es de otra copia, la de ${folder}. Para usar esta, cierra las dos ventanas y ábrela de nuevo.`,
  inUse: (folder) => `Otro Letreiro está usando ${folder}. Ciérralo y vuelve a intentarlo.`,
  newerData: 'Tus datos son de una versión más nueva de Letreiro. Abre la versión más nueva.',
  unusableData: (folder, detail) =>
    `No se pudieron abrir los datos de ${folder} (${detail}). Mira si el disco está lleno. Si no, cambia el nombre de esa carpeta y pon una copia de seguridad en su lugar; sin ella, Letreiro empieza vacío.`,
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
