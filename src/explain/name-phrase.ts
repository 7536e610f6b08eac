import { split } from 'change-case';
import {
  ACRONYMS,
  DEFINITE_VERBS,
  MASS_NOUNS,
  PARTICLES,
  PREPOSITIONS,
  QUANTIFIERS,
  TRAILING_VERBS,
  VERBS,
} from './vocabulary.ts';

const MAX_WORDS = 7;

function thirdPerson(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const BASE_FORMS = new Map([...VERBS].flatMap((verb) => [verb, thirdPerson(verb)].map((form) => [form, verb])));

function spell(word: string): string {
  if (ACRONYMS.has(word)) return word.toUpperCase();
  const singular = word.slice(0, -1);
  return word.endsWith('s') && ACRONYMS.has(singular) ? `${singular.toUpperCase()}s` : word;
}

function indefinite(word: string): string {
  // A word with no vowel is spelled out, like an acronym.
  const spelledOut = (ACRONYMS.has(word) && word !== 'sql') || !/[aeiouy]/.test(word);
  if (spelledOut) return /^[aefhilmnorsx]/.test(word) ? 'an' : 'a';
  return /^(?:[aeio]|u(?!s[ae]|ni[^dmn]|ti)|hour)/.test(word) && !/^(?:one|eu)/.test(word) ? 'an' : 'a';
}

function nounPhrase(words: string[], definite: boolean): string {
  const [first = '', head = first] = [words[0], words.at(-1)];
  const text = words.map(spell).join(' ');
  const plural = /[^siu]s$|^(?:apis|children|people)$/.test(head) && !/^(?:alias|canvas)$/.test(head);
  if (plural || QUANTIFIERS.has(first) || MASS_NOUNS.has(head) || head.endsWith('ing')) return text;
  return `${definite || /^(?:current|active|latest|last|next|default)$/.test(first) ? 'the' : indefinite(first)} ${text}`;
}

/** The words after a verb, with articles: "comment to issue" gives "a comment to an issue". */
function objectOf(verb: string, words: string[]): string | undefined {
  const at = words.findIndex((word) => PREPOSITIONS.has(word));
  const [direct, rest] = at < 0 ? [words, []] : [words.slice(0, at), words.slice(at + 1)];
  const incomplete = (part: string[]): boolean =>
    part.length === 0 || QUANTIFIERS.has(part.at(-1) ?? '') || /^v?\d+$|[^e]ed$/.test(part.at(-1) ?? '');
  if (incomplete(direct) || words.some((word) => PARTICLES.has(word))) return undefined;
  const object = nounPhrase(direct, DEFINITE_VERBS.has(verb));
  if (at < 0) return object;
  if (incomplete(rest) || rest.some((word) => PREPOSITIONS.has(word))) return undefined;
  return `${object} ${words[at]} ${words[at] === 'by' ? rest.map(spell).join(' ') : nounPhrase(rest, false)}`;
}

/** What a verb and its object say, as in "lists open invoices". Nothing, unless the result is sure to be grammatical. */
export function verbPhrase(verbForm: string, words: string[]): string | undefined {
  const verb = BASE_FORMS.get(verbForm);
  if (!verb || !words.every((word) => /^[a-z0-9]{1,20}$/.test(word))) return undefined;
  const [joiner, second = '', ...rest] = words;
  if (joiner === 'or' || joiner === 'and') {
    const other = verbPhrase(second, rest);
    return other && `${thirdPerson(verb)} ${joiner} ${other}`;
  }
  const object = objectOf(verb, words);
  return object && `${thirdPerson(verb)} ${object}`;
}

/** Reads a tool's name as a phrase: `billing_list_open_invoices` gives "lists open invoices". */
export function namePhrase(name: string): string | undefined {
  const words = split(name).map((word) => word.toLowerCase());
  if (words.length > MAX_WORDS) return undefined;
  const last = words.at(-1) ?? '';
  const at = words.findIndex((word) => VERBS.has(word));
  if (at < 0) return undefined;
  // In `post_delete` the first word is the object, though it could be a verb. In `get_list` it is not.
  if (TRAILING_VERBS.has(last) && !words.slice(0, -1).some((word) => TRAILING_VERBS.has(word))) {
    return at === words.length - 1 ? verbPhrase(last, words.slice(0, -1)) : undefined;
  }
  return verbPhrase(words[at] ?? '', words.slice(at + 1));
}
