import { GRADE_LABELS } from '../../explain/grade.ts';
import { CATEGORY_LABELS, RISK_LABELS } from '../../explain/labels.ts';
import type { Risk } from '../../model/assessment.ts';
import { visible } from '../../model/visible.ts';
import { href } from '../href.ts';
import { type Filters, type Found, find } from './engine.ts';
import type { Hit, ServerHit } from './hit.ts';
import { nameIn } from './query.ts';
import type { Kind } from './words.ts';

export interface Search {
  query: string;
  filters: Filters;
  /** How many results to show of each kind. A kind that is left out is not searched. */
  limits: Partial<Record<Kind, number>>;
  /** Makes the link or button that leads to more results. */
  more(kind: Kind): HTMLElement;
}

export interface Answer {
  status: string;
  nodes: Node[];
}

const HEADINGS: Record<Kind, string> = { servers: 'Servers', tools: 'Tools' };

/** Strings become text nodes, so crawled names are never read as markup. */
function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = Object.assign(document.createElement(tag), className && { className });
  node.append(...children.map((child) => (typeof child === 'string' ? visible(child) : child)));
  return node;
}

function counted(count: number, noun: string): string {
  return `${count} ${count === 1 ? noun.replace(/s$/, '') : noun}`;
}

function riskBadge(risk: Risk): HTMLElement {
  return element('span', `badge risk-${risk}`, `${RISK_LABELS[risk]} risk`);
}

function describeServer({ toolCount, extraction, grade, package: name }: ServerHit): string {
  const tools =
    toolCount === 0
      ? 'Tools not known'
      : `${extraction === 'complete' ? '' : 'At least '}${counted(toolCount, 'tools')}`;
  const graded = grade === '?' ? GRADE_LABELS[grade] : `Grade ${grade}: ${GRADE_LABELS[grade]}`;
  return [tools, graded, name].filter(Boolean).join(' · ');
}

function row(hit: Hit): HTMLElement {
  const [name, detail] =
    'tool' in hit ? [hit.tool, `${CATEGORY_LABELS[hit.category]} · ${hit.server}`] : [hit.server, describeServer(hit)];
  const flag = 'tool' in hit && hit.flagged ? [' ', element('span', 'tag danger', 'Flagged')] : [];
  const link = element(
    'a',
    'search-hit',
    element('span', 'search-name', name, ...flag),
    ' ',
    riskBadge(hit.risk),
    ' ',
    element('span', 'search-detail', detail),
  );
  link.href = href(hit.path);
  return element('li', '', link);
}

function group(kind: Kind, { hits, more }: Found, search: Search): HTMLElement {
  const list = element('ul', '', ...hits.map(row));
  list.setAttribute('aria-label', HEADINGS[kind]);
  list.dataset.kind = kind;
  return element('div', 'search-group', element('p', 'eyebrow', HEADINGS[kind]), list, more ? search.more(kind) : '');
}

function advice(name: string, filtered: boolean): HTMLElement {
  const repository = /^\w[\w.-]*\/[\w./-]+$/.test(name) ? name : 'OWNER/REPO';
  return element(
    'div',
    'search-empty',
    element('p', '', element('strong', '', `Nothing matches “${name}”${filtered ? ' with these filters' : ''}.`)),
    element(
      'p',
      '',
      'A server that is not listed has not been assessed. To scan its source yourself, without running it:',
    ),
    element('code', '', 'mcp-risk scan ./its-folder'),
    element('p', '', 'To add it to a catalog:'),
    element('code', '', `mcp-risk crawl ${repository}`),
  );
}

export async function answer(search: Search): Promise<Answer> {
  const name = nameIn(search.query);
  const groups: [Kind, Found][] = [];
  // In turn, so that the second index finds Pagefind's WebAssembly in the browser's cache.
  for (const [kind, limit] of Object.entries(search.limits) as [Kind, number][]) {
    const found = await find(kind, name, search.filters, limit);
    if (found.hits.length > 0) groups.push([kind, found]);
  }
  if (groups.length === 0)
    return { status: 'No results.', nodes: [advice(name, Object.keys(search.filters).length > 0)] };
  groups.sort(([, a], [, b]) => Number(b.exact) - Number(a.exact));
  const counts = groups.map(([kind, { hits, more }]) => `${more ? 'the first ' : ''}${counted(hits.length, kind)}`);
  return {
    status: `Showing ${counts.join(' and ')}.`,
    nodes: groups.map(([kind, found]) => group(kind, found, search)),
  };
}
