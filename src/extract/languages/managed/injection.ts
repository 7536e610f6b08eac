import { isAside } from '../../files.ts';
import type { Builtin } from '../../resolve/builtins/builtin.ts';
import { ownClasses, standIn } from '../../resolve/classes.ts';
import { exportOf } from '../../resolve/modules.ts';
import type { Resolver } from '../../resolve/resolver.ts';
import { type ClassValue, isBlind, isNull, list, type Value } from '../../resolve/value.ts';

/** A function of the item type and the value given, which front ends call for what a container may fill in. */
export const INJECTED = 'injected collection';

const MAX_HEIRS = 2000;
const HEADING = /\b(?:class|interface|record|object)[ \t]+(\w+)([^{};]{0,600})/g;

/** The classes that inherit from a type, at any remove. */
function heirsOf(resolver: Resolver, type: ClassValue): ClassValue[] {
  const { project } = resolver;
  const headings = project.cached('class headings', () =>
    project.files
      .filter((file) => /\.(?:java|kt|cs)$/.test(file) && !isAside(file))
      .flatMap((file) =>
        [...project.text(file).matchAll(HEADING)].map(([, name = '', rest = '']) => ({
          file,
          name,
          words: new Set(rest.split(/\W+/)),
        })),
      ),
  );
  const family = new Set([type]);
  for (const parent of family) {
    for (const { file, name, words } of family.size < MAX_HEIRS ? headings : []) {
      const heir = words.has(parent.node.name ?? '') ? exportOf(resolver, file, name) : undefined;
      const found = heir?.kind === 'record' ? heir.type : heir;
      if (found?.kind === 'class' && ownClasses(resolver, found).includes(parent)) family.add(found);
    }
  }
  return [...family].slice(1);
}

function isAbstract({ node }: ClassValue): boolean {
  const heading = /\b(abstract\s+(?:\w+\s+){0,2})?(class|interface|record|object)\s+\w+\s*[{(<:;ei]/.exec(node.text);
  return heading?.[1] !== undefined || heading?.[2] === 'interface';
}

/** One object of each class that implements a type. */
export function implementations(resolver: Resolver, type: Value | undefined): Value | undefined {
  const heirs = type?.kind === 'class' ? heirsOf(resolver, type).filter((heir) => !isAbstract(heir)) : [];
  return heirs.length > 0 ? list(heirs.map((heir) => standIn(resolver, heir))) : undefined;
}

export const injected: Builtin = ({ resolver, first, second }) =>
  (isBlind(second) || isNull(second) ? implementations(resolver, first) : undefined) ?? second;
