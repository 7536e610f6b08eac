import type { Traits } from '../../model/traits.ts';
import type { Code } from './code.ts';

type Transport = Traits['transports'][number];
type Kind = Transport['kind'];

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'g');

/** What the SDKs' servers are started with. An import or a client's transport matches none of these. */
const STARTS: Record<Kind, RegExp> = {
  stdio: anyOf(
    /StdioServerTransport(?:Provider)?\)?\(|new Stdio(?:Server)?Transport\b|StdioTransport(?:\{|\.new|::new)/,
    /[sS]erveStdio\(|NewStdioServer\(|\bstdio_server\(|run_stdio(?:_async)?\(|Mcp::local\(|\bmcp\.IOTransport\{/,
    /transportType: *["']stdio|(?:serve\w*\(|transport::|= )stdio\(\)|\((?:tokio::io::)?stdin\(\), *(?:tokio::io::)?stdout\(\)\)/,
  ),
  http: anyOf(
    /Streamable(?:HTTP|Http)Server(?:Transport(?:Provider)?)?(?:\(|\.builder)|StreamableHTTP(?:Handler|SessionManager|Transport)(?:\(|\.new)/,
    /new StreamableHttp(?:Server)?Transport\b|StreamableHttpService::new|Stream(?:able|less)ServerTransport(?:Provider)?\.builder/,
    /\.(?:streamable_)?http_app\(|run_(?:streamable_)?http_async\(|\.mount_http\(|transportType: *["']httpStream/,
    /createMcpHandler\(|\.serve\(["']\/|\.WithHttpTransport\(|Mcp::web\(|\bmcpStreamableHttp\b *[({]/,
  ),
  sse: anyOf(
    /(?:SSE|Sse)ServerTransport(?:Provider)?(?:\(|\.builder)|NewSSE(?:Server|Handler)\(|SseServer::(?:serve|new)/,
    /\.sse_app\(|run_sse_async\(|\.mount_sse\(|\.serveSSE\(|\.mount\(["']\/sse["']\)|transportType: *["']sse/,
  ),
};

/** FastMCP's `mcp.run(transport=…)`, whose default is stdio. */
const RUN = /\b(\w{0,30}(?:mcp|server|app|MCP)\w{0,20}(?:\(\))?)\.run(?:_async)?\(([^()]{0,300})/g;
const NAMED = /["'](stdio|sse|http|streamable[-_]http)["']/g;
const READS_STDIN =
  /\b(?:process\.stdin|sys\.stdin|os\.Stdin|stdin\(\)|System\.in\b|Console\.(?:In\b|ReadLine)|STDIN|\$stdin)/g;
const TAKES_POSTS = /\.(?:post|route|all|HandleFunc|Handle|MapPost)\( *["'`](?:POST )?\/(?:mcp|rpc)\/?["'`]/g;

const kindOf = (name: string | undefined): Kind => (name === 'stdio' || name === 'sse' ? name : 'http');

function runs(code: Code): [Kind, number][] {
  return code.find(RUN).flatMap(({ 1: server = '', 2: given = '', index }): [Kind, number][] => {
    const [named] = given.matchAll(NAMED);
    if (named) return [[kindOf(named[1]), index]];
    if (given.trim() === '' || /^\s*show_banner=\w+\s*$/.test(given))
      return /mcp/i.test(server) || code.text.includes('FastMCP') ? [['stdio', index]] : [];
    // The transport is a setting, and the file names its choices.
    return /transport|\*\*/.test(given) ? code.find(NAMED).map((choice) => [kindOf(choice[1]), index]) : [];
  });
}

/** Where a file first starts each kind of transport. */
export function transportsIn(code: Code): Transport[] {
  const places = (kind: Kind, pattern: RegExp): [Kind, number][] =>
    code.find(pattern).map(({ index }) => [kind, index]);
  const found = [
    ...Object.entries(STARTS).flatMap(([kind, pattern]) => places(kind as Kind, pattern)),
    ...(code.file.endsWith('.py') ? runs(code) : []),
  ];
  // A server with no SDK reads its requests itself.
  if (found.length === 0 && /["']tools\/call["']/.test(code.text) && /["']initialize["']/.test(code.text))
    found.push(...places('stdio', READS_STDIN), ...places('http', TAKES_POSTS));
  return [...new Map(found.toReversed())].reverse().map(([kind, index]) => ({ kind, location: code.at(index) }));
}
