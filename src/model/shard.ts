import { createHash } from 'node:crypto';
import { InputError } from './errors.ts';

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

export function parseShard(text: string): Shard {
  const [index = 0, count = 0] = /^\d{1,6}\/\d{1,6}$/.test(text) ? text.split('/').map(Number) : [];
  if (index < 1 || index > count) throw new InputError(`--shard ${text}: give I/N with I from 1 to N, such as 2/8.`);
  return { index, count };
}

/** Depends on the repository's name alone, so its packages stay together and a new server moves no other. */
export function inShard(id: string, shard?: Shard): boolean {
  if (!shard) return true;
  const repository = id.toLowerCase().split('/', 2).join('/');
  return createHash('sha256').update(repository).digest().readUInt32BE() % shard.count === shard.index - 1;
}
