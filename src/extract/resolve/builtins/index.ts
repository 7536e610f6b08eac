import type { Location } from '../../../model/location.ts';
import { initialise } from '../classes.ts';
import { qualifiedName } from '../names.ts';
import type { Resolver } from '../resolver.ts';
import {
  type Arguments,
  type CallTerm,
  isOpaque,
  join,
  NULL,
  positional,
  rootOf,
  stringOf,
  type Value,
} from '../value.ts';
import { type BuiltinCall, type Method, spellings } from './builtin.ts';
import { listMethods } from './lists.ts';
import { recordMethods } from './records.ts';
import { conversions, stringMethods } from './strings.ts';

function builtinCall(resolver: Resolver, args: Arguments, at: Location): BuiltinCall {
  const [first = NULL, second = NULL, third = NULL] = args.positional;
  return { resolver, args, first, second, third, at };
}

const anyMethods = spellings<Method>({
  bind: (self, { first, args }) =>
    self.kind === 'function'
      ? { ...self, self: self.self ?? first, bound: positional(...args.positional.slice(1)) }
      : isOpaque(self)
        ? self
        : undefined,
  call: (self, { resolver, first, args, at }) =>
    self.kind === 'function' && self.node.receiver === 'this'
      ? resolver.call({ ...self, self: first }, positional(...args.positional.slice(1)), at)
      : self.kind === 'function'
        ? resolver.call(self, positional(...args.positional.slice(-Math.max(1, self.node.parameters.length))), at)
        : undefined,
  'then andThen': (self, { resolver, first, at }) =>
    first.kind === 'function' ? resolver.call(first, positional(self), at) : undefined,
  'catch finally unwrap expect': (self) => (isOpaque(self) ? undefined : self),
  __init__: (self, { resolver, args, at }) => {
    if (self.kind !== 'super') return undefined;
    return resolver.call(self, args, at);
  },
  'model_dump dict model_copy': (self) =>
    self.kind === 'record' || self.kind === 'input' || self.kind === 'call' ? self : undefined,
  'model_validate parse_obj': (self, { resolver, first, at }) => {
    if (self.kind !== 'class') return undefined;
    if (first.kind !== 'record') return first;
    const instance: Value = { ...first, fields: new Map(), type: self };
    initialise(resolver, instance, [], positional(first), at);
    return instance;
  },
  // The caller's arguments, read as a dictionary.
  get: (self, { resolver, first, second }) => {
    const name = stringOf(first);
    return self.kind === 'input' && self.parameter === undefined && name
      ? join([resolver.member(self, name), second])
      : undefined;
  },
});

/** A method of a list, record or string, in any language's spelling. */
export function callMethod(
  resolver: Resolver,
  self: Value,
  name: string,
  args: Arguments,
  at: Location,
): Value | undefined {
  const call = builtinCall(resolver, args, at);
  const text = stringOf(self);
  const result =
    (self.kind === 'list' ? listMethods.get(name)?.(self, call) : undefined) ??
    (self.kind === 'record' && !self.type ? recordMethods.get(name)?.(self, call) : undefined) ??
    (text === undefined ? undefined : stringMethods.get(name)?.(text, call));
  if (result) return result;
  if ((text !== undefined || self.kind === 'text') && conversions.has(name)) return self;
  return anyMethods.get(name)?.(self, call) ?? resolver.project.languageOf(at.file)?.methods?.get(name)?.(self, call);
}

/** A function of the standard library of the language that the call is written in. */
export function callFunction(resolver: Resolver, { callee, args, at }: CallTerm): Value | undefined {
  if (rootOf(callee).kind !== 'external') return undefined;
  return resolver.project.languageOf(at.file)?.functions.get(qualifiedName(callee))?.({
    ...builtinCall(resolver, args, at),
    callee,
  });
}
