import { createHash } from 'node:crypto';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log, ReportingDescriptor, Result } from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import type { Alert } from '../../audit/alerts.ts';
import { explainAlert, ruleOf } from '../../explain/alerts.ts';
import type { Risk } from '../../model/assessment.ts';
import { plain } from '../terminal.ts';

export interface PlacedAlert {
  alert: Alert;
  /** The scan target or the server's key. */
  subject: string;
  /** A path on this machine. */
  file: string;
  line: number;
}

/** `score` is what GitHub code scanning turns back into a severity. */
const SEVERITIES: Record<Risk, { level: Result.level; score: string }> = {
  critical: { level: 'error', score: '9.0' },
  high: { level: 'error', score: '7.0' },
  unknown: { level: 'warning', score: '5.0' },
  medium: { level: 'warning', score: '4.0' },
  low: { level: 'note', score: '1.0' },
};

/** SARIF reads brackets as links and braces as placeholders, even in plain text. */
function message(text: string): { text: string } {
  return {
    text: plain(text)
      .replace(/[\\[\]]/g, '\\$&')
      .replace(/[{}]/g, '$&$&'),
  };
}

/** Relative to the working folder, where CI runs, unless the file is outside it. */
function uriOf(file: string): string {
  const path = relative('.', file);
  const segments = path.split(sep);
  const outside = segments[0] === '..' || isAbsolute(path);
  if (outside) return pathToFileURL(resolve(file)).href.replace(/[[\]|^]/g, encodeURIComponent);
  return segments.map(encodeURIComponent).join('/') || '.';
}

function ruleFor(alert: Alert): ReportingDescriptor {
  const { id, title } = ruleOf(alert);
  const { level, score } = SEVERITIES[alert.risk];
  return {
    id,
    shortDescription: { text: title },
    defaultConfiguration: { level },
    properties: { tags: ['security'], 'security-severity': score },
  };
}

function resultFor({ alert, subject, file, line }: PlacedAlert): Result {
  const ruleId = ruleOf(alert).id;
  const text = `${subject}: ${explainAlert(alert)}`;
  const about = alert.kind === 'tool' ? [subject, alert.tool.name] : text;
  return {
    ruleId,
    level: SEVERITIES[alert.risk].level,
    message: message(text),
    locations: [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line } } }],
    partialFingerprints: {
      'mcpRisk/v1': createHash('sha256')
        .update(JSON.stringify([ruleId, about]))
        .digest('hex'),
    },
  };
}

/** Low-risk tools are left out. `errors` are the inputs that could not be read. */
export function toSarif(alerts: PlacedAlert[], errors: string[]): Log {
  const shown = alerts.filter(({ alert }) => alert.risk !== 'low');
  const rules = new Map(shown.map(({ alert }) => [ruleOf(alert).id, ruleFor(alert)]));
  const toolExecutionNotifications = errors.map((error) => ({ level: 'error' as const, message: message(error) }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: manifest.name, version: manifest.version, rules: [...rules.values()] } },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications }],
        results: shown.map(resultFor),
      },
    ],
  };
}
