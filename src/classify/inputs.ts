import { SELECTOR } from '../model/signal.ts';
import { QUERY_LANGUAGES } from './lexicon/topics.ts';
import { among, nounsOf } from './lexicon/words.ts';
import type { Input, Subject } from './subject.ts';

const COMMAND =
  /^(?:(?:shell|bash|cli|ssh|remote|startup|start|init|initial|exec|run|raw|custom)_)?(?:commands?|cmds?|command_line|cmdline|script|script_(?:content|body|code|text)|(?:js|javascript|python|lua|applescript)_(?:code|script)|javascript|keystrokes)$/;
const MAYBE_CODE = /^code$|(?:^|_)expr(?:ession)?$/;
const PROGRAMMING = nounsOf('python javascript js lua ruby bash pandas matplotlib plotly groovy');
const STATEMENT = /^(?:raw_)?(?:sql|cypher|gremlin|sparql)(?:_(?:query|statement|text|string|command))?$/;
const MAYBE_STATEMENT = /^(?:query|queries|statements?|q|query_(?:text|string))$/;
const PATH =
  /(?:^|_)(?:paths?|filepath|filenames?|file_names?|dir|directory|dirs|directories|cwd|workdir)$|^(?:files?|(?:input|output|source|target|local)_file)$/;
const URL = /(?:^|_)(?:urls?|uris?|href|endpoint|host|hostname)$|^(?:link|website|connection_string)$/;
const LANGUAGES = nounsOf(QUERY_LANGUAGES);
const STRICT_LANGUAGES = nounsOf('sql cypher gremlin sparql graphql');

/** A parameter that takes any text, as opposed to a number, a flag or one of a few values. */
export function isFreeText({ type, values }: Pick<Input, 'type' | 'values'>): boolean {
  return values === undefined && (type === undefined || /string|array|object/.test(type));
}

function freeInputs({ inputs }: Subject, pattern: RegExp): string[] {
  return inputs.filter((input) => isFreeText(input) && pattern.test(input.key)).map(({ name }) => name);
}

/** A parameter such as `code` or `expression` holds a program only where a programming language is named. */
function codeInputs(subject: Subject): string[] {
  const named = among([...subject.topic, ...subject.signals.input], PROGRAMMING).length > 0;
  return named ? freeInputs(subject, MAYBE_CODE) : [];
}

export function commandInputs(subject: Subject): string[] {
  // A `command` whose choices the text lists selects an action; it is not a command line.
  const commands = freeInputs(subject, COMMAND).filter(
    (name) => !(SELECTOR.test(name) && subject.signals.option.length > 2 && !subject.near.has('shell')),
  );
  return [...commands, ...codeInputs(subject)];
}

export function statementInputs(subject: Subject): string[] {
  const { topic, signals } = subject;
  const aboutSql =
    among([...topic, ...signals.input], STRICT_LANGUAGES).length > 0 ||
    (among(topic, LANGUAGES).length > 0 && topic.has('query') && !topic.has('search'));
  return [...freeInputs(subject, STATEMENT), ...(aboutSql ? freeInputs(subject, MAYBE_STATEMENT) : [])];
}

export function pathInputs(subject: Subject): string[] {
  return freeInputs(subject, PATH);
}

export function urlInputs(subject: Subject): string[] {
  return freeInputs(subject, URL);
}
