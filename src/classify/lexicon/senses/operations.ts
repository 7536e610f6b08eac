import { CODE, CODING_AGENTS, PACKAGE_MANAGERS, PROCESSES, SCANNERS, TEST_RUNNERS } from '../topics.ts';
import { execute, type Sense } from './sense.ts';

const WEAKNESSES = 'vulnerability vulnerable injection xss ssrf csrf exploit penetration';

/** Mild verbs that set something running: a test, a probe, an agent, a deployment or a request. */
export const OPERATION_SENSES: Sense[] = [
  execute('test', { near: `${TEST_RUNNERS} ${WEAKNESSES}` }),
  execute('test try', {
    head: 'endpoint request webhook tool command pipeline job action automation',
    unless: 'connection connectivity reachable health',
  }),
  execute('profile benchmark', {
    head: 'script program command code function binary executable',
    unless: 'complexity static statically',
  }),
  execute('scan probe enumerate discover audit test', { near: SCANNERS, unless: 'result status report history' }),
  execute('scan probe', { near: 'active vulnerability', object: 'target host site website url network' }),
  execute('crack', { near: 'password hash' }),

  execute('ask tell instruct prompt message give send assign delegate hand submit create perform', {
    near: CODING_AGENTS,
    object: `${CODING_AGENTS} task instruction`,
    unless: 'question',
  }),
  execute('perform complete do solve carry give delegate hand', {
    near: 'agent',
    head: 'task goal agent',
    unless: 'assigned id',
  }),
  execute('ask', { object: 'code coder', near: 'task edit repository workspace' }),

  execute('apply', { near: 'cluster kubectl kubernetes k8s terraform pulumi helm ansible', unless: 'label tag' }),
  execute('sync', { near: 'argocd argo gitops', head: 'application app' }),
  execute('submit', { near: 'cluster slurm spark execution', unless: 'review feedback form' }),
  execute('ship publish push release promote', { near: 'production prod', unless: 'git' }),
  execute('push', { object: 'migration' }),
  execute('approve', { head: 'deployment' }),
  execute('bounce cycle', { object: PROCESSES }),
  execute('end', { near: 'pid' }),
  execute('materialize', { object: 'asset' }),
  execute('compose', { object: 'up down' }),
  execute('make', { near: 'makefile' }),
  execute('archive', { near: 'xcodebuild' }),
  execute('add update', { object: 'package dependency', near: PACKAGE_MANAGERS, unless: 'cargo' }),
  execute('control manage', { head: 'process container daemon vm' }),
  execute('control manage enable disable', { head: 'service unit', near: 'systemd systemctl launchd daemon' }),
  execute('signal', { near: `${PROCESSES} pid`, object: PROCESSES }),
  execute('serve', { near: 'locally port localhost' }),
  execute('advance finish', { near: 'debugger breakpoint' }),
  execute('send transmit stream', { object: 'gcode g-code scpi' }),
  execute('send', { near: CODE, object: 'raw modem console server device', unless: 'email sms verification' }),

  execute('get fetch retrieve', {
    head: 'data record row',
    near: 'sql cypher',
    unless: 'read-only select server cloud table name id',
  }),
  execute('calculate compute', { near: 'eval', unless: 'safe safely' }),
  execute('verify validate check', { near: 'compiling', unless: 'before' }),
  execute('proxy relay', { object: 'request call' }),
  execute('request', { near: 'http https raw arbitrary' }),
  execute('fetch access request', {
    near: 'method verb',
    object: 'api endpoint',
    unless: 'list doc documentation schema spec detail',
  }),
];
