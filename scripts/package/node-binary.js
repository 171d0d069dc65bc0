// What a Node binary is, read from its bytes, since one for another system cannot be run here.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** A reason not to make the zip, told in one line. */
export class Refusal extends Error {}

const ADVICE =
  'Unpack Node 22 or later from https://nodejs.org/dist/ and name its program with --node.';

/** Conda, Homebrew and Linux distributions link Node to libraries that a teacher's computer lacks. */
const OUTSIDE_LIBRARY =
  /[\0/](lib(?:node|uv|icu[a-z\d]+|ssl|sqlite3)\.(?:so\.\d+|\d+\.dylib)|vcruntime140\.dll)\0/i;

const PROCESSORS = {
  windows: { 0x8664: 'x64', 0xaa64: 'arm64', 0x14c: 'x86' },
  linux: { 0x3e: 'x64', 0xb7: 'arm64', 0x28: 'arm' },
  macos: { 0x1000007: 'x64', 0x100000c: 'arm64' },
};

/** The system and the processor's number, from a PE, ELF or Mach-O header. */
function headerOf(bytes) {
  const magic = bytes.toString('hex', 0, 4);
  if (magic.startsWith('4d5a')) return ['windows', bytes.readUInt16LE(bytes.readUInt32LE(60) + 4)];
  if (magic === '7f454c46') return ['linux', bytes.readUInt16LE(18)];
  return magic === 'cffaedfe' ? ['macos', bytes.readUInt32LE(4)] : [];
}

/** Conda leaves a package's licence where it unpacked the package. */
function condaLicences(folder) {
  const records = join(folder, 'conda-meta');
  return (existsSync(records) ? readdirSync(records) : [])
    .filter((name) => name.startsWith('nodejs-'))
    .map((name) => JSON.parse(readFileSync(join(records, name), 'utf8')).extracted_package_dir)
    .map((unpacked) => join(unpacked, 'info/licenses/LICENSE'));
}

function licenceOf(path) {
  const folder = dirname(realpathSync(path));
  const near = ['LICENSE', '../LICENSE', '../share/doc/nodejs/LICENSE'];
  return [...near.map((name) => join(folder, name)), ...condaLicences(folder)]
    .filter(existsSync)
    .map((file) => readFileSync(file, 'utf8'))
    .find((text) => text.startsWith('Node.js is licensed'));
}

/** Reads a Node, and refuses one with which the app would not run on another computer. */
export function readNode(path) {
  const refusal = (why) => new Refusal(`${path} ${why}. ${ADVICE}`);
  if (!existsSync(path) || !statSync(path).isFile()) throw refusal('is not a file');
  const bytes = readFileSync(path);
  const text = bytes.toString('latin1');
  const [system, number] = headerOf(bytes);
  const processor = PROCESSORS[system]?.[number];
  if (!processor) throw refusal('is not a program for one processor, on Windows, macOS or Linux');

  const [, library] = OUTSIDE_LIBRARY.exec(text) ?? [];
  if (library) throw refusal(`needs ${library}, which other computers lack`);
  const [, version, major, minor] = /node\.js\/v((\d+)\.(\d+)\.\d+)/.exec(text) ?? [];
  if (!version) throw refusal('is not Node');
  // It came out from behind a flag in 22.13 and in 23.4.
  const isFlagged = Number(minor) < ({ 22: 13, 23: 4 }[major] ?? 0);
  if (isFlagged || !text.includes('DatabaseSync')) {
    throw refusal(`is Node ${version}, which has no node:sqlite`);
  }
  const licence = licenceOf(path);
  if (!licence) throw refusal('has no LICENSE beside it, and the zip must carry that');
  return { system, processor, version, bytes, licence };
}
