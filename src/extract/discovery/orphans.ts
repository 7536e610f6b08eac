import type { Of } from '../expression.ts';
import { mentionsTools } from '../files.ts';
import type { Discovery } from '../idioms/idiom.ts';
import { ownClasses, standIn } from '../resolve/classes.ts';
import { apart, locate, type Resolver } from '../resolve/resolver.ts';
import { blind, type FunctionValue, positional, type Value } from '../resolve/value.ts';

const STEPS = 150_000;
const MAX_SELVES = 400;

/**
 * Functions that nothing we followed has called: `main`, request callbacks, plug-in hooks. Each that mentions tools is
 * entered once with arguments that we do not know.
 */
export class Orphans {
  readonly #waiting = new Map<Of<'function'>, FunctionValue>();
  readonly #handlers = new Set<Of<'function'>>();
  readonly #wanted = new Set<string>();
  /** The functions entered from here. */
  readonly entered = new Set<Of<'function'>>();

  private readonly resolver: Resolver;

  constructor(private readonly discovery: Discovery) {
    this.resolver = discovery.resolver;
  }

  declared(value: FunctionValue): void {
    if (!this.#waiting.has(value.node)) this.#waiting.set(value.node, value);
  }

  /** A tool's handler registers nothing, unless its text says so. */
  skip(handler: Value): void {
    if (handler.kind === 'function' && !/(?:add|register)_?tool|\.tool\(/i.test(bodyText(handler.node)))
      this.#handlers.add(handler.node);
  }

  /** Also enters the functions that spell this name. False if that was asked before. */
  want(name: string): boolean {
    return !this.#wanted.has(name) && Boolean(this.#wanted.add(name));
  }

  /** The objects that a method may run on: those we saw made, else a stand-in for each class that inherits it. */
  selvesOf({ owner, node }: FunctionValue): (Value | undefined)[] {
    if (!owner) return [undefined];
    if (node.role === 'static') return [owner];
    const made = this.discovery.instancesOf(owner);
    if (made.length > 0) return made;
    const heirs = this.discovery.classes.filter((type) => ownClasses(this.resolver, type).includes(owner));
    const leaves = heirs.length > 1 ? heirs.filter((type) => type !== owner) : [owner];
    return leaves.slice(0, MAX_SELVES).map((type) => standIn(this.resolver, type));
  }

  enter(orphan: FunctionValue): void {
    const { resolver } = this;
    const at = locate(orphan.scope, orphan.node);
    this.entered.add(orphan.node);
    const guarded = <T>(work: () => T): T | undefined =>
      resolver.project.guard(at, () => apart(resolver, work, undefined, STEPS));
    for (const self of guarded(() => this.selvesOf(orphan)) ?? []) {
      // A stand-in has just run its constructor.
      if (orphan.node.role === 'constructor' && resolver.entered.has(orphan.node)) break;
      guarded(() => resolver.call({ ...orphan, self }, { ...positional(), spread: blind() }, at));
    }
  }

  #isDue({ node }: FunctionValue): boolean {
    if (this.resolver.entered.has(node) || this.entered.has(node) || this.#handlers.has(node)) return false;
    return (
      mentionsTools(node.text) || node.name === 'main' || [...this.#wanted].some((name) => node.text.includes(name))
    );
  }

  /** Callers go first, so that as many functions as possible get real arguments. */
  enterAll(): void {
    for (;;) {
      const due = [...this.#waiting.values()].filter((orphan) => this.#isDue(orphan));
      if (due.length === 0) return;
      const called = new Set(due.flatMap(({ node }) => [...namesCalledIn(node)]));
      const first = due.filter(
        ({ node, owner }) => !called.has((node.role === 'constructor' ? owner?.node.name : node.name) ?? ''),
      );
      for (const orphan of first.length > 0 ? first : due) if (this.#isDue(orphan)) this.enter(orphan);
    }
  }
}

function bodyText({ text }: Of<'function'>): string {
  return text.slice(text.indexOf('(') + 1);
}

const calledNames = new WeakMap<Of<'function'>, Set<string>>();

function namesCalledIn(node: Of<'function'>): Set<string> {
  const names = calledNames.get(node) ?? new Set(node.text.match(/\b[\w$]{1,80}(?=\()/g));
  names.delete(node.name ?? '');
  calledNames.set(node, names);
  return names;
}
