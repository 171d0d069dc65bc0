import { WORD_LIST_LIMITS } from '@letreiro/core';
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';

/** The XML parts of an Office file, by name. */
export type Parts = Map<string, string>;

/** Deflate expands about 1,000 times at most, so one step overshoots the limit by 4 MB at most. */
const STEP_BYTES = 4096;

/** The names and total size that the archive declares. Nothing is unpacked. */
export function readIndex(bytes: Uint8Array): { names: string[]; size: number } {
  const index = { names: new Array<string>(), size: 0 };
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      index.names.push(name);
      index.size += originalSize;
      return false;
    },
  });
  return index;
}

/** Null as soon as the parts pass the limit, whatever sizes were declared. */
export function unpack(bytes: Uint8Array): Parts | null {
  const parts: Parts = new Map();
  let size = 0;
  const archive = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) throw error;
      size += chunk.length;
      chunks.push(chunk);
      if (final && /\.(xml|rels)$/.test(file.name))
        parts.set(file.name, Buffer.concat(chunks).toString());
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    archive.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > WORD_LIST_LIMITS.unpackedBytes) return null;
  }
  return parts;
}

export type Attributes = Partial<Record<string, string>>;

interface Visitor {
  open?: (name: string, attributes: Attributes, parent: string) => void;
  text?: (text: string, parent: string) => void;
  close?: (name: string) => void;
}

/** Ten times the depth of a table in a table in a text box. */
const DEEPEST = 256;
/** What repeats a neighbour's text in another form: a stand-in drawing, a moved passage, a reading aid. */
const COPIES = new Set(['Fallback', 'moveFrom', 'rPh']);

/** Goes through a part's elements in order, by their names without prefix, and builds no tree. */
export function walk(xml: string | undefined, { open, text, close }: Visitor): void {
  const path: string[] = [];
  let copies = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(':') + 1);
        if (COPIES.has(name)) copies++;
        if (copies === 0) open?.(name, attributes, path.at(-1) ?? '');
        if (path.push(name) > DEEPEST) throw new RangeError('The XML is nested too deeply');
      },
      ontext(characters) {
        if (copies === 0) text?.(characters, path.at(-1) ?? '');
      },
      onclosetag() {
        const name = path.pop() ?? '';
        if (copies === 0) close?.(name);
        if (COPIES.has(name)) copies--;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
}

/** The attributes of each element of one name, within a parent of another. */
export function elements(xml: string | undefined, parent: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, {
    open(opened, attributes, within) {
      if (opened === name && within === parent) found.push(attributes);
    },
  });
  return found;
}
