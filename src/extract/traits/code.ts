import type { Location } from '../../model/location.ts';

const MAX_MATCHES = 200;
const QUOTED = String.raw`"(?:[^"\\\n]|\\.){0,2000}"|'(?:[^'\\\n]|\\.){0,2000}'`;
const BLOCK = String.raw`/\*[\s\S]*?(?:\*/|$)`;

/** Each matches a string, which stays, or in its first group a comment. A docstring counts as a comment. */
const SYNTAXES: [file: RegExp, tokens: RegExp][] = [
  [/\.py$/, new RegExp(String.raw`(#.*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$))|${QUOTED}`, 'g')],
  [/\.rb$/, new RegExp(String.raw`(#.*|\n=begin[\s\S]*?(?:\n=end|$))|${QUOTED}`, 'g')],
  [/\.php$/, new RegExp(String.raw`(//.*|#(?!\[).*|${BLOCK})|${QUOTED}`, 'g')],
];
const C_LIKE = new RegExp(String.raw`(//.*|${BLOCK})|${QUOTED}|\x60[^\x60]{0,20000}\x60|\\.`, 'g');

/** A source file, searched as text. */
export class Code {
  #comments?: [start: number, end: number][];

  constructor(
    readonly file: string,
    readonly text: string,
  ) {}

  #isComment(index: number): boolean {
    const tokens = SYNTAXES.find(([name]) => name.test(this.file))?.[1] ?? C_LIKE;
    this.#comments ??= [...this.text.matchAll(tokens)].flatMap(({ 1: comment, index: start }) =>
      comment ? [[start, start + comment.length] satisfies [number, number]] : [],
    );
    return this.#comments.some(([start, end]) => index >= start && index < end);
  }

  /** The first matches of a global pattern, outside comments. */
  find(pattern: RegExp, wanted: (match: RegExpExecArray) => boolean = () => true): RegExpExecArray[] {
    const found: RegExpExecArray[] = [];
    let tries = MAX_MATCHES;
    for (const match of this.text.matchAll(pattern)) {
      if (!wanted(match)) continue;
      if (!this.#isComment(match.index)) found.push(match);
      if (--tries === 0) break;
    }
    return found;
  }

  at(index: number): Location {
    let line = 1;
    for (let end = this.text.indexOf('\n'); end >= 0 && end < index; end = this.text.indexOf('\n', end + 1)) line += 1;
    return { file: this.file, line };
  }
}
