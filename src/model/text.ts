const SAMPLE_LENGTH = 4096;
const BINARY_SHARE = 0.02;

function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows in the zero that stands beside each Latin character.
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  if (!sample.includes(0)) return undefined;
  const zeroShare = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length / (sample.length / 2);
  const [even, odd] = [zeroShare(0), zeroShare(1)];
  if (odd > 0.5 && even < 0.1) return 'utf-16le';
  return even > 0.5 && odd < 0.1 ? 'utf-16be' : undefined;
}

function decodeBytes(bytes: Uint8Array): string {
  const utf16 = utf16Encoding(bytes);
  const text = new TextDecoder(utf16 ?? 'utf-8').decode(bytes);
  // One stray byte must not garble a file that is UTF-8 elsewhere.
  if (utf16 || !text.includes('\ufffd') || /[\u0080-\ufffc]/.test(text)) return text;
  // Node 20 decodes Windows-1252 as Latin-1 unless it is streaming.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** UTF-8, UTF-16 or Windows-1252 bytes as text with `\n` line ends and no byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  return decodeBytes(bytes)
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|\r/g, '\n');
}

/** Blanks the fence that comes along with a block copied from Markdown. Line numbers stay as they were. */
export function withoutFence(text: string): string {
  return text.replace(/^[ \t]*```\w*[ \t]*$/gm, '');
}

/** One NUL in a comment does not make a source file binary; it takes many control characters. */
export function isBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (!sample.includes('\0')) return false;
  return (sample.match(/(?![\t\n])\p{Cc}/gu)?.length ?? 0) > sample.length * BINARY_SHARE;
}

/** Orders by code unit, so that the order is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** The line, counted from 1, that holds the character at `offset`. */
export function lineAtOffset(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
