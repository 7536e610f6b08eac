import { ATTACKS } from '../../explain/attacks.ts';
import { CAPABILITY_LABELS } from '../../explain/capabilities.ts';
import { counted } from '../../explain/count.ts';
import { explainExtraction, explainGap, TOOLS_LIST_ADVICE } from '../../explain/extraction.ts';
import { findingTitle } from '../../explain/findings.ts';
import { explainGradeReason } from '../../explain/grade.ts';
import { CATEGORY_LABELS, RISK_LABELS } from '../../explain/labels.ts';
import { VERDICTS } from '../../explain/policy.ts';
import { explainAdvice, explainChange, explainPackageLink, explainStanding } from '../../explain/server.ts';
import { serverTitle } from '../../explain/titles.ts';
import { formatConfidence } from '../../explain/tool.ts';
import type { AssessedTool, CatalogServer } from '../../model/assessed.ts';
import { capabilitySchema } from '../../model/assessment.ts';
import { badgePath, serverApiPath, serverPath, toolPath } from '../../model/ids.ts';
import type { Gap } from '../../model/location.ts';
import { byRisk, RISKIEST_FIRST } from '../../model/risk-order.ts';
import { decisionFor } from '../../policy/index.ts';
import { absoluteUrl, href } from '../href.ts';
import { categoryBar } from './category-bar.ts';
import { gradeView } from './grade.ts';
import { reportLink, sourceLink, toolLinks } from './links.ts';
import { accessFacts, identityFacts } from './server-facts.ts';
import { allVisible } from './text.ts';

const NAMED_IN_REASON = 2;
const NAMED_IN_CAPABILITY = 4;
const MAX_GAPS = 20;

export type ServerPage = ReturnType<typeof serverPage>;

function toolRow(id: string, { name, assessment, findings }: AssessedTool) {
  const { risk, category } = assessment;
  return {
    name,
    url: href(toolPath(id, name)),
    findings: [...new Set(findings.map((finding) => findingTitle(finding.id)))],
    risk,
    riskLabel: RISK_LABELS[risk],
    severity: RISKIEST_FIRST.length - RISKIEST_FIRST.indexOf(risk),
    category,
    categoryLabel: CATEGORY_LABELS[category],
    verdict: VERDICTS[decisionFor(category).action],
    confidence: formatConfidence(assessment),
  };
}

function capabilitiesOf({ id, tools }: CatalogServer) {
  return capabilitySchema.options.flatMap((capability) => {
    const names = tools
      .filter(({ assessment }) => assessment.capabilities.some((own) => own.id === capability))
      .map(({ name }) => name);
    return names.length > 0
      ? [{ label: CAPABILITY_LABELS[capability], tools: toolLinks(id, names, NAMED_IN_CAPABILITY) }]
      : [];
  });
}

function gapList({ origin }: CatalogServer, gaps: Gap[]) {
  const rows = gaps
    .slice(0, MAX_GAPS)
    .map((gap) => ({ text: explainGap(gap), source: sourceLink(origin, gap.location) }));
  return { rows, more: gaps.length - rows.length };
}

function coverageOf(server: CatalogServer) {
  const { extraction, tools } = server;
  const followed = tools.filter(({ walk }) => walk === 'complete').length;
  const inPart = tools.filter(({ walk }) => walk === 'truncated').length;
  return {
    summary: explainExtraction(extraction, tools.length),
    advice: extraction === 'partial' || extraction === 'runtime' ? TOOLS_LIST_ADVICE : undefined,
    handlers:
      tools.length > 0
        ? `Handlers followed in full: ${followed}. In part: ${inPart}. Not analysed: ${tools.length - followed - inPart}.`
        : undefined,
    gaps: gapList(server, server.gaps),
    skipped: gapList(server, server.skipped),
  };
}

function changesOf({ id, changes, tools }: CatalogServer) {
  const present = new Set(tools.map(({ name }) => name));
  return changes.map((change) => ({
    date: change.date,
    tool: { text: change.tool, url: present.has(change.tool) ? href(toolPath(id, change.tool)) : undefined },
    text: explainChange(change),
  }));
}

export function serverPage(server: CatalogServer, reportUrl?: string) {
  const { id, tools, extraction, origin } = server;
  const path = serverPath(id);
  const grade = gradeView(server.grade.letter);
  const advice = explainAdvice(server);
  const toolCount = `${extraction === 'complete' || tools.length === 0 ? '' : 'At least '}${counted(tools.length, 'tool')}`;
  const misdirected = server.packageLinks.filter(({ status }) => status === 'other-repository');
  const nameStart = id.lastIndexOf('/') + 1;

  return allVisible({
    path,
    title: serverTitle(id),
    description: `${id}: grade ${grade.letter} (${grade.label.toLowerCase()}). ${advice}`,
    owner: id.slice(0, nameStart),
    name: id.slice(nameStart),
    grade,
    advice,
    toolCount,
    reasons: server.grade.reasons.map((reason) => ({
      text: explainGradeReason(reason),
      tools: toolLinks(id, reason.tools, NAMED_IN_REASON),
    })),
    warnings: [
      ...explainStanding(origin),
      ...misdirected.map((link) => `Package ${link.name}: ${explainPackageLink(link)}`),
    ],
    bar: categoryBar(tools.map(({ assessment }) => assessment)),
    tools: tools.map((tool) => toolRow(id, tool)).sort((a, b) => byRisk(a, b) || b.findings.length - a.findings.length),
    capabilities: capabilitiesOf(server),
    coverage: coverageOf(server),
    changes: changesOf(server),
    attacks: ATTACKS.filter(({ exposedBy }) => Object.keys(exposedBy).length === 0).map(({ slug, title, summary }) => ({
      title,
      summary,
      url: href(`/attacks/${slug}/`),
    })),
    identity: identityFacts(server),
    access: accessFacts(server),
    apiUrl: href(serverApiPath(id)),
    badgeUrl: href(badgePath(id)),
    badgeMarkdown: `[![MCP risk grade](${absoluteUrl(badgePath(id))})](${absoluteUrl(path)})`,
    reportUrl: reportLink(reportUrl, id, path),
  });
}
