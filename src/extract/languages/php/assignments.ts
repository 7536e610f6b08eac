import type { Node } from 'web-tree-sitter';
import type { Expression, Pattern } from '../../expression.ts';
import { childrenOf, constant, field, lineOf, member } from '../syntax.ts';
import { type Context, intrinsic } from './context.ts';
import { lower, lowerOperation } from './expressions.ts';

export function lowerPattern(node: Node | undefined): Pattern {
  if (node?.type !== 'list_literal') return node?.text.replace(/^[&$ ]+/, '') ?? '';
  const children = childrenOf(node);
  const isKey = (child: Node | undefined): boolean => child?.nextSibling?.type === '=>';
  const targets = children.filter((child) => !isKey(child));
  const parts = targets.map((target, index) => {
    const before = children[children.indexOf(target) - 1];
    return { key: before && isKey(before) ? before.text.slice(1, -1) : index, pattern: lowerPattern(target) };
  });
  return { parts };
}

/** `$a['b'][] = value` makes the arrays on its way; a null key appends. */
function storeAt(left: Node, value: Expression, context: Context): Expression {
  const line = lineOf(left);
  const keys: Expression[] = [];
  let base: Node | undefined = left;
  while (base?.type === 'subscript_expression') {
    const [object, key]: Node[] = childrenOf(base);
    keys.unshift(key ? lower(key, context) : constant(null, line));
    base = object;
  }
  return intrinsic('store', [lower(base, context), value, ...keys], line);
}

export function lowerAssignment(node: Node, context: Context): Expression {
  const line = lineOf(node);
  const left = field(node, 'left');
  const given = lower(field(node, 'right'), context);
  const spelling = field(node, 'operator')?.text.slice(0, -1);
  const value = spelling ? lowerOperation(spelling, lower(left, context), given) : given;
  switch (left?.type) {
    case 'variable_name':
    case 'list_literal':
      return { kind: 'declare', pattern: lowerPattern(left), value, line };
    case 'subscript_expression':
      return storeAt(left, value, context);
    case 'member_access_expression': {
      const target = member(lower(field(left, 'object'), context), `$${field(left, 'name')?.text}`);
      return { kind: 'assign', target, value, line };
    }
    default:
      return { kind: 'assign', target: lower(left, context), value, line };
  }
}
