import { CAPABILITY_LABELS, CAPABILITY_MEANINGS } from '../../explain/capabilities.ts';
import { GRADE_LABELS } from '../../explain/grade.ts';
import { CATEGORY_LABELS, LANGUAGE_LABELS, RISK_LABELS } from '../../explain/labels.ts';
import { aCategoryTool, CATEGORY_MEANINGS } from '../../explain/tool.ts';
import { capabilitySchema, categorySchema, gradeSchema } from '../../model/assessment.ts';
import { RISKIEST_FIRST } from '../../model/risk-order.ts';
import { languageSchema } from '../../model/traits.ts';
import type { ServerSummary, ToolSummary } from '../summary.ts';
import { gradeSlug } from './grade.ts';

/** One way to narrow the catalog. Its pages are at /browse/GROUP/SLUG/, and exist even when nothing matches. */
export interface Facet {
  group: 'grade' | 'category' | 'risk' | 'capability' | 'language';
  slug: string;
  label: string;
  title: string;
  description: string;
  tool?: (tool: ToolSummary) => boolean;
  server?: (server: ServerSummary) => boolean;
}

export const FACETS: Facet[] = [
  ...gradeSchema.shape.letter.options.map(
    (letter): Facet => ({
      group: 'grade',
      slug: gradeSlug(letter),
      label: `${letter} · ${GRADE_LABELS[letter]}`,
      title:
        letter === '?' ? 'Servers with no grade' : `Grade ${letter} servers: ${GRADE_LABELS[letter].toLowerCase()}`,
      description: 'A to C measure how much a server can do. D and F mean that something looks wrong.',
      server: ({ grade }) => grade.letter === letter,
    }),
  ),
  ...categorySchema.options.map(
    (category): Facet => ({
      group: 'category',
      slug: category,
      label: CATEGORY_LABELS[category],
      title: `Servers with ${category === 'unknown' ? 'unclassified' : CATEGORY_LABELS[category]} tools`,
      description: `${aCategoryTool(category).replace('a', 'A')} ${CATEGORY_MEANINGS[category]}.`,
      tool: (tool) => tool.category === category,
    }),
  ),
  ...RISKIEST_FIRST.map(
    (risk): Facet => ({
      group: 'risk',
      slug: risk,
      label: RISK_LABELS[risk],
      title: `Servers with tools of ${risk} risk`,
      description: "A tool's risk is the worst that one call can do, not how likely that is.",
      tool: (tool) => tool.risk === risk,
    }),
  ),
  ...capabilitySchema.options.map(
    (capability): Facet => ({
      group: 'capability',
      slug: capability,
      label: CAPABILITY_LABELS[capability],
      title: `Capability: ${CAPABILITY_LABELS[capability]}`,
      description: `Each of these servers has such a tool. ${CAPABILITY_MEANINGS[capability]}.`,
      tool: (tool) => tool.capabilities.includes(capability),
    }),
  ),
  ...languageSchema.options.map(
    (language): Facet => ({
      group: 'language',
      slug: language,
      label: LANGUAGE_LABELS[language],
      title: `${LANGUAGE_LABELS[language]} servers`,
      description: `MCP servers whose tools are written in ${LANGUAGE_LABELS[language]}.`,
      server: ({ traits }) => traits.language === language,
    }),
  ),
];

export function facetPath({ group, slug }: Facet): string {
  return `/browse/${group}/${slug}/`;
}

export interface Matches {
  facet: Facet;
  /** Those with the most matching tools come first. */
  servers: ServerSummary[];
  /** How many tools match, if the facet is about tools. */
  toolCount: number;
}

export function matchesOf(facet: Facet, servers: ServerSummary[]): Matches {
  const { tool, server = () => true } = facet;
  const found = servers
    .filter(server)
    .map((summary) => ({ summary, count: tool ? summary.tools.filter(tool).length : 0 }))
    .filter(({ count }) => !tool || count > 0)
    .sort((a, b) => b.count - a.count);
  return {
    facet,
    servers: found.map(({ summary }) => summary),
    toolCount: found.reduce((sum, { count }) => sum + count, 0),
  };
}
