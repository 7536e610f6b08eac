/** A fault in what the user gave us. The CLI prints the message without a stack trace and exits with 2. */
export class InputError extends Error {
  override name = 'InputError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
