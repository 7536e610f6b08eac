import { split } from 'change-case';
import * as english from './vocabulary.ts';

const MAX_WORDS = 7;

function thirdPerson(verb: string): string {
  if (/[^aeiou]y$/.test(verb)) return `${verb.slice(0, -1)}ies`;
  return /(?:s|sh|ch|x|z|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}

const BASE_FORMS = new Map([...english.VERBS].flatMap((verb) => [verb, thirdPerson(verb)].map((form) => [form, verb])));

function spell(word: string): string {
  if (english.ACRONYMS.has(word)) return word.toUpperCase();
  const proper = english.PROPER_NOUNS.get(word);
  if (proper) return proper;
  const singular = word.slice(0, -1);
  return word.endsWith('s') && english.ACRONYMS.has(singular) ? `${singular.toUpperCase()}s` : word;
}

export function isPlural(word: string): boolean {
  if (english.ACRONYMS.has(word) || /^(?:alias|canvas)$|\d/.test(word)) return false;
  return /[^siu]s$|^(?:apis|children|people)$/.test(word);
}

function indefinite(word: string): string {
  // A word with no vowel is spelled out, like an acronym.
  const spelledOut = (english.ACRONYMS.has(word) && word !== 'sql') || !/[aeiouy]/.test(word);
  if (spelledOut) return /^[aefhilmnorsx]/.test(word) ? 'an' : 'a';
  return /^(?:[aeio]|u(?!s[ae]|ni[^dmn]|ti)|hour)/.test(word) && !/^(?:one|eu)/.test(word) ? 'an' : 'a';
}

function nounPhrase(words: string[], verb = ''): string | undefined {
  const [first = '', head = ''] = [words[0], words.at(-1)];
  const noNoun =
    head === '' ||
    (english.PROPER_NOUNS.has(head) && !english.MASS_NOUNS.has(head)) ||
    english.QUANTIFIERS.has(head) ||
    /^v?\d+$|[^e]ed$|\w{4}[ai]ble$/.test(head);
  if (noNoun || (!isPlural(head) && words.some(isPlural))) return undefined;
  const text = words.map(spell).join(' ');
  if (isPlural(head) || english.QUANTIFIERS.has(first) || english.MASS_NOUNS.has(head)) return text;
  if (verb === 'list' || head.endsWith('ing')) return undefined;
  const onlyOne = english.ATTRIBUTES.has(head) && !/^(?:add|create|generate)$/.test(verb);
  const definite = onlyOne || english.DEFINITE_VERBS.has(verb) || english.SELECTORS.has(first);
  return `${definite ? 'the' : indefinite(first)} ${text}`;
}

/** The words after a verb, with articles: "comment to issue" gives "a comment to an issue". */
function objectOf(verb: string, words: string[]): string | undefined {
  if (words.some((word) => english.PARTICLES.has(word))) return undefined;
  const [preposition, another] = words.filter((word) => english.PREPOSITIONS.has(word));
  if (!preposition) return nounPhrase(words, verb);
  const at = words.indexOf(preposition);
  // The "in" of "sign in page" is no preposition.
  if (another || /^(?:sign|log|check|plug|add|opt)$/.test(words[at - 1] ?? '')) return undefined;
  const rest = words.slice(at + 1);
  const object = nounPhrase(words.slice(0, at), verb);
  const complement = /^(?:by|via|as)$/.test(preposition) ? rest.map(spell).join(' ') : nounPhrase(rest);
  return object && complement ? `${object} ${preposition} ${complement}` : undefined;
}

/** What a verb and its object say, as in "lists open invoices". Nothing, where the words fit no simple pattern. */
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

/** The word beside a verb may be a product or a manner, as in `kubectl_delete`. A description tells which. */
function isNamedIn(described: string[], word: string): boolean {
  return described.length === 0 || described.some((other) => other.slice(0, 4) === word.slice(0, 4));
}

/**
 * Reads a tool's name as a phrase: `billing_list_open_invoices` gives "lists open invoices". `described` are the
 * words of its description.
 */
export function namePhrase(name: string, described: string[] = []): string | undefined {
  const words = split(name).map((word) => word.toLowerCase());
  if (words.at(-1) === 'tool') words.pop();
  const at = words.findIndex((word) => english.VERBS.has(word));
  if (at < 0 || words.length > MAX_WORDS) return undefined;
  const [last = '', before] = [words.at(-1), words.slice(0, -1)];
  // In `post_delete` the first word is the object, though it could be a verb. In `get_list` it is not.
  if (english.TRAILING_VERBS.has(last) && !before.some((word) => english.TRAILING_VERBS.has(word))) {
    return at === before.length && isNamedIn(described, before.at(-1) ?? '') ? verbPhrase(last, before) : undefined;
  }
  // In `people_search_exa` the object stands before the verb, and what follows is a product.
  if (at > 0 && !isPlural(last) && !isNamedIn(described, last)) return undefined;
  return verbPhrase(words[at] ?? '', words.slice(at + 1));
}
