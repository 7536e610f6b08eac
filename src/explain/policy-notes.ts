import type { Action, EncodedPolicy, FormatName, PolicyNote } from '../model/decision.ts';
import type { Completeness } from '../model/traits.ts';
import { visible } from '../model/visible.ts';
import { VERDICTS } from './policy.ts';
import { agree, quoteTerms } from './terms.ts';

export const WHERE_TO_PASTE: Record<FormatName, string> = {
  policylayer: "Load it as this server's policy in your PolicyLayer gateway.",
  intercept: 'Save it as policy.yaml, and put “intercept -c policy.yaml --” in front of the server’s command.',
  'claude-code': 'Merge it into .claude/settings.json in your project, or ~/.claude/settings.json.',
  codex: "Merge it into this server's table in ~/.codex/config.toml, keeping its command or url.",
  gemini: 'Save it as a .toml file in ~/.gemini/policies/.',
  cedar: 'Save it as authz.json, and start the server with thv run --authz-config authz.json.',
  cursor: 'Merge it into .cursor/cli.json in your project, or ~/.cursor/cli-config.json. It is for the Cursor CLI.',
};

const INCOMPLETE: Record<Completeness, string> = {
  complete: '',
  partial: 'The tool list is incomplete: this server may have tools that were not found or assessed.',
  runtime: "This server's tools exist only when it runs. Save its tools/list result and run mcp-risk policy on that.",
  none: 'No MCP server was recognised in this source.',
};

function outcome(action: Action, tools: string[]): string {
  if (action === 'approve') return `${agree(tools, 'needs', 'need')} approval`;
  return `${agree(tools, 'is', 'are')} ${VERDICTS[action].toLowerCase()}`;
}

function explainNote(note: PolicyNote, label: string): string {
  const tools = 'tools' in note ? note.tools : [];
  const names = quoteTerms(tools.map((name) => visible(name).replace(/\s/g, ' ')));
  const they = agree(tools, 'it', 'they');
  const them = agree(tools, 'it', 'them');
  switch (note.id) {
    case 'tightened':
      return note.from === 'approve'
        ? `${label} cannot ask for approval, so ${names} ${outcome(note.to, tools)} instead.`
        : `${label} cannot rate-limit ${names}, so ${they} ${outcome(note.to, tools)} instead.`;
    case 'collision':
      return `${label} may treat ${names} as one name, so the strictest of their rules wins: they ${outcome(note.to, tools)}.`;
    case 'unnameable':
      return `No ${label} rule can safely name ${names}, so ${they} ${outcome(note.to, tools)} by default.`;
    case 'server-blocked':
      return `No ${label} rule can safely name ${names}, so the whole server is blocked to stop ${them}.`;
    case 'sensitive-read':
      return `${names} only ${agree(tools, 'reads', 'read')}, but can return secrets, and this policy lets ${them} run unasked. Block ${them} unless the agent needs ${them}.`;
    case 'findings':
      return `${names} ${agree(tools, 'has', 'have')} findings (${note.findings.join(', ')}). Decisions follow the category alone, so read the findings before you rely on this policy.`;
    case 'incomplete':
      return INCOMPLETE[note.extraction];
    case 'no-tools':
      return 'No tools were found, which does not make the server safe. This policy blocks all of it.';
    case 'rate-limit':
      return 'A rate limit does not stop one bad call. The strict preset asks first, or blocks where it cannot ask.';
    case 'unverified':
      return `Unverified: how ${label} spells server and tool names could not be confirmed. Check that a blocked tool is refused.`;
    case 'allow-or-deny-only':
      return `${label} can neither ask nor count, so the balanced preset is read-only there. Prompts and resources are denied too.`;
  }
}

function explainOtherTools({ otherTools }: EncodedPolicy, label: string, oneTool: boolean): string {
  if (otherTools === 'unchanged') return "The server's other tools keep whatever rules you have for them.";
  if (otherTools === 'client-default') {
    return `${label} cannot block only the unlisted tools. It asks before any tool that is not named here, unless another rule or mode of yours allows it.`;
  }
  return oneTool ? 'This policy blocks every other tool on the server.' : 'Any tool that is not named here is blocked.';
}

/** What the reader must know about an encoded policy, as plain sentences. The last is about the tools it leaves out. */
export function explainPolicy(policy: EncodedPolicy, label: string, oneTool: boolean): string[] {
  return [...policy.notes.map((note) => explainNote(note, label)), explainOtherTools(policy, label, oneTool)];
}
