/** A fault in what the user gave us. The CLI prints the message without a stack trace and exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A fault that every further source would meet too, such as a full disk or a bad token. It ends a crawl. */
export class StopError extends InputError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
