import { describe, expect, it } from 'vitest';
import { assessServer } from '../../src/classify/index.ts';
import { toolFacts, withholdText } from '../../src/extract/tool-facts.ts';
import { noTraits } from '../../src/model/traits.ts';

/** `path! action=list,delete count:number`: a `!` marks a required parameter. */
function schemaOf(parameters: string) {
  const parsed = parameters.split(' ').map((each) => /^(\w+)(!?)(?::(\w+))?(?:=(.+))?$/.exec(each) as string[]);
  return {
    type: 'object',
    properties: Object.fromEntries(
      parsed.map(([, name, , type = 'string', values]) => [name, { type, ...(values && { enum: values.split(',') }) }]),
    ),
    required: parsed.filter(([, , required]) => required).map(([, name]) => name),
  };
}

/** An invented definition, from `name | description | parameters`. */
export function tool(line: string, rest: any = {}) {
  const [name, description, parameters] = line.split('|').map((part) => part.trim());
  return {
    name,
    ...(description && { description }),
    ...(parameters && { inputSchema: schemaOf(parameters) }),
    annotations: {},
    effects: [],
    walk: 'complete',
    ...rest,
  };
}

/** An effect `depth` calls away from the handler. */
export function effect(kind: string, input: string, rest: any = {}, depth = 1) {
  const path = Array.from({ length: depth }, (_, index) => ({ file: 'server.py', line: 10 + index }));
  return { kind, input, path, ...rest };
}

export function assessAll(definitions: any[], { overrides = [], withheld = false, extraction = 'complete' }: any = {}) {
  const facts = toolFacts(definitions.map((each) => (typeof each === 'string' ? tool(each) : each)));
  const tools = withheld ? facts.map(withholdText) : facts;
  return assessServer({ extraction, gaps: [], skipped: [], traits: noTraits(), tools }, overrides);
}

/** The first definition, assessed beside the others. */
export function assess(definition: any, ...siblings: any[]) {
  const { name } = typeof definition === 'string' ? tool(definition) : definition;
  return assessAll([definition, ...siblings]).tools.find((each) => each.name === name) as any;
}

export function categoryOf(definition: any, ...siblings: any[]): string {
  return assess(definition, ...siblings).assessment.category;
}

export function capabilitiesOf(definition: any): string[] {
  return assess(definition).assessment.capabilities.map(({ id }) => id);
}

/** Rows for `it.each`, from lines of `category definition`. */
function rows(table: string): [definition: string, category: string][] {
  return table
    .trim()
    .split('\n')
    .map((line) => /^\s*(\S+)\s+(.+)$/.exec(line) as string[])
    .map(([, category, definition]) => [definition, category]);
}

export function describeVerdicts(title: string, table: string): void {
  describe(title, () => {
    it.each(rows(table))('%s is %s', (definition, category) => {
      expect(categoryOf(definition)).toBe(category);
    });
  });
}
