import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError, messageOf } from '../model/errors.ts';
import { decodeText, isBinary } from '../model/text.ts';

const MEGABYTE = 2 ** 20;
const MAX_TEXT_FILE_BYTES = 64 * MEGABYTE;
const PIPE_CHUNK_BYTES = 2 ** 16;

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'a part of the path is not a folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'this is a folder, not a file',
  ELOOP: 'its symbolic links form a loop',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than the system allows',
  EROFS: 'the disk is read-only',
};

/** A failed file operation, in words. */
export function fileError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = '' } = error as NodeJS.ErrnoException;
  return new InputError(`${path}: ${CAUSES[code] ?? messageOf(error)}.`, { cause: error });
}

/** Counts as it reads, because a pipe has no size. */
function readBounded(descriptor: number, path: string): Buffer {
  const { size } = fstatSync(descriptor);
  const chunks: Buffer[] = [];
  for (let total = 0; Math.max(size, total) <= MAX_TEXT_FILE_BYTES; ) {
    const chunk = Buffer.allocUnsafe(total < size ? size - total : PIPE_CHUNK_BYTES);
    const length = readSync(descriptor, chunk);
    if (length === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, length));
    total += length;
  }
  throw new InputError(`${path}: the file is larger than the limit of ${MAX_TEXT_FILE_BYTES / MEGABYTE} MB.`);
}

/** A user's text file, however it was saved. */
export function readTextFile(path: string): string {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    const text = decodeText(readBounded(descriptor, path));
    if (isBinary(text)) throw new InputError(`${path}: this is a binary file, not text.`);
    return text;
  } catch (error) {
    throw fileError(path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
