// The entry point of a worker thread. An error loses its class between threads, so it comes back as data.
import { RefusedError } from '../crawl/snapshot.ts';
import { messageOf } from '../model/errors.ts';
import { readServers } from './read-servers.ts';
import { scanTarget } from './scan.ts';

export type Reply<T> = { value: T } | { error: string; refused: boolean };

function replying<Task, T>(work: (task: Task) => Promise<T>): (task: Task) => Promise<Reply<T>> {
  return (task) =>
    work(task).then(
      (value) => ({ value }),
      (error) => ({ error: messageOf(error), refused: error instanceof RefusedError }),
    );
}

export const read = replying(readServers);
export const scan = replying(scanTarget);
