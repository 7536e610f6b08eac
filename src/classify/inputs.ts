import { SELECTOR } from '../model/signal.ts';
import type { Parameter } from '../model/tool.ts';
import type { InputRole } from './input-roles.ts';
import { QUERY_LANGUAGES } from './lexicon/topics.ts';
import { anyOf, nounsOf, type WordSet } from './lexicon/words.ts';
import type { Subject } from './subject.ts';

const PROGRAMMING = nounsOf(`python javascript js lua ruby bash pandas matplotlib plotly groovy powershell applescript
  matlab octave julia wolfram mathematica sagemath elisp manim blender interpreter repl sandbox kernel`);
const LANGUAGES = nounsOf(QUERY_LANGUAGES);
const STRICT_LANGUAGES = nounsOf('sql cypher gremlin sparql graphql');

/** A parameter that takes any text, as opposed to a number, a flag or one of a few values. */
export function isFreeText({ type, values }: Pick<Parameter, 'type' | 'values'>): boolean {
  return values === undefined && (type === undefined || /string|array|object/.test(type));
}

export function namedInputs({ inputs }: Subject, role: InputRole): string[] {
  return inputs.get(role)?.map(({ name }) => name) ?? [];
}

export function freeInputs({ inputs }: Subject, role: InputRole): string[] {
  return (
    inputs
      .get(role)
      ?.filter(isFreeText)
      .map(({ name }) => name) ?? []
  );
}

function mentions({ topic, signals }: Subject, words: WordSet): boolean {
  return anyOf(topic, words) || anyOf(signals.input, words);
}

export function commandInputs(subject: Subject): string[] {
  // A `command` whose choices the text lists selects an action; it is not a command line.
  const commands = freeInputs(subject, 'command').filter(
    (name) => !(SELECTOR.test(name) && subject.signals.option.length > 2 && !subject.near.has('shell')),
  );
  // A `code` or an `expression` is a program only where a programming language is named.
  const code = freeInputs(subject, 'maybeCode');
  return code.length > 0 && mentions(subject, PROGRAMMING) ? [...commands, ...code] : commands;
}

export function statementInputs(subject: Subject): string[] {
  const { topic } = subject;
  const [statements, queries] = [freeInputs(subject, 'statement'), freeInputs(subject, 'maybeStatement')];
  if (queries.length === 0) return statements;
  const aboutSql =
    mentions(subject, STRICT_LANGUAGES) || (topic.has('query') && !topic.has('search') && anyOf(topic, LANGUAGES));
  return aboutSql ? [...statements, ...queries] : statements;
}
