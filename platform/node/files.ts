import {
  accessSync,
  constants,
  createReadStream,
  existsSync,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { COMMON_LIMITS } from '../../engine/doors/core';

const CAUSES: Record<string, string | undefined> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
};

function explain(verb: string, file: string, error: unknown): never {
  const { code = '', message } = error as NodeJS.ErrnoException;
  throw new Error(`Cannot ${verb} ${file}: ${CAUSES[code] ?? message}.`);
}

/** A file, or standard input for `-`. It stops reading at the limit. */
export async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      if ((length += chunks.at(-1)!.length) > COMMON_LIMITS.imageBytes)
        throw new Error(`it is over the limit of ${COMMON_LIMITS.imageBytes / 1e6} MB`);
    }
  } catch (error) {
    explain('read', file === '-' ? 'standard input' : file, error);
  }
  return Buffer.concat(chunks);
}

/** Call it before long work too, so that a wrong path costs no time. */
export function requireWritable(file: string, mayReplace: boolean) {
  let exists = false;
  try {
    accessSync(dirname(file), constants.W_OK);
    exists = !!lstatSync(file, { throwIfNoEntry: false });
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new Error('it is not a plain file');
  } catch (error) {
    explain('write', file, error);
  }
  if (exists && !mayReplace) throw new Error(`${file} exists already: add --force to replace it.`);
}

/** The file appears whole or not at all. Nothing is awaited, so Ctrl+C cannot come between the steps. */
export function writeWhole(file: string, bytes: Uint8Array, mayReplace: boolean) {
  requireWritable(file, mayReplace);
  // Renaming onto a symbolic link would replace the link, and leave its file stale.
  const target = existsSync(file) ? realpathSync(file) : file;
  const partial = `${target}.${process.pid}.partial`;
  try {
    writeFileSync(partial, bytes, { flush: true });
    renameSync(partial, target);
  } catch (error) {
    rmSync(partial, { force: true });
    explain('write', file, error);
  }
}
