import { FIRM, LIKELY, type Reading } from '../evidence.ts';
import {
  ANSWERS,
  CODE,
  DEALS,
  FEEDS,
  GROUPINGS,
  LINKS,
  MARKET,
  MEDIA,
  MONEY,
  PROCESSES,
  QUERY_LANGUAGES,
  REPORTS,
  SCREENS,
} from './topics.ts';
import { LIGHT_VERBS } from './verbs.ts';

/** A meaning that verbs have in some company. Every condition that is given must hold. */
export interface Sense extends Reading {
  verbs: string;
  /** The last word of the verb's object. */
  head?: string;
  /** Any word of the verb's object. */
  object?: string;
  /** Any word of the name, the first sentence or the parameters' names. */
  near?: string;
  unless?: string;
}

type Conditions = Omit<Sense, keyof Reading | 'verbs'> & Partial<Pick<Reading, 'weight'>>;

const means =
  (category: Reading['category']) =>
  (verbs: string, conditions: Conditions): Sense => ({ verbs, category, weight: FIRM, ...conditions });
const read = means('read');
const write = means('write');
const execute = means('execute');
const destructive = means('destructive');
const financial = means('financial');

const CHANGE = 'update modify change edit amend replace cancel void close reverse';
const NOT_YET = 'draft unsigned link cart simulate simulation preview';
const NOT_A_PURCHASE = 'sort sorting layer slide column tab display stacking z work reorder';

const NOUN_SENSES: Sense[] = [
  read(
    `run launch build deploy install upgrade boot call step train rollout trigger attack exploit trade refund purchase
    deposit stake mint bet bid payout charge fund airdrop spend transfer swap order`,
    { head: REPORTS, unless: `${CODE} site`, weight: LIKELY },
  ),
  read('buy sell trade', { head: 'signal rating recommendation volume idea', weight: LIKELY }),
  read('goto navigate go jump', { head: 'definition declaration implementation reference symbol' }),
  read('hover', { near: 'lsp symbol documentation', unless: SCREENS }),
];

const MONEY_SENSES: Sense[] = [
  read('simulate preview estimate quote validate', { object: `${DEALS} transaction transfer` }),
  write('build prepare construct craft', { head: `${DEALS} transaction tx transfer`, near: MARKET, weight: LIKELY }),
  write(`${LIGHT_VERBS} ${CHANGE} add`, { head: `${DEALS} invoice transaction`, near: NOT_YET }),
  financial(
    `${LIGHT_VERBS} ${CHANGE} add new capture authorize approve accept fill retry record collect release settle`,
    {
      head: DEALS,
      unless: NOT_A_PURCHASE,
    },
  ),
  financial('open', { head: 'order trade long short', unless: 'orders trades' }),
  financial('delete remove', { head: 'order', near: MARKET }),
  financial(LIGHT_VERBS, { head: 'debit ach' }),
  financial('convert', { head: 'fund balance dust asset', near: 'wallet account' }),
  financial(`${LIGHT_VERBS} ${CHANGE} capture`, { head: 'intent', object: 'payment' }),
  financial(`create start ${CHANGE} pause resume renew upgrade downgrade activate reactivate terminate`, {
    head: 'subscription',
    unless: FEEDS,
  }),
  financial('upgrade downgrade change switch subscribe', {
    head: 'plan tier',
    near: 'billing subscription paid price pricing',
  }),
  financial('send issue finalize finalise void settle approve', { head: 'invoice bill' }),
  financial('process complete confirm submit finish', { head: 'checkout' }),
  financial('checkout', { near: 'cart basket payment order purchase' }),
  financial(`${LIGHT_VERBS} ${CHANGE} approve`, { head: 'transfer wire', near: `${MONEY} account recipient` }),
  financial('send submit broadcast execute sign relay push', {
    head: 'transaction tx txn bundle',
    unless: 'sql database db',
  }),
  financial(`${LIGHT_VERBS}`, { head: 'transaction tx', near: MONEY }),
  financial('send move wire', {
    object: `${MONEY} token asset native credit airtime`,
    unless: 'message email notification device file folder',
  }),
  financial('transfer swap exchange bridge burn wrap unwrap claim delegate supply harvest settle bond zap', {
    near: MONEY,
  }),
  financial('transfer swap exchange bridge burn wrap unwrap', {
    object: 'token asset share credit balance',
    unless: 'oauth auth access code',
  }),
  financial('claim collect', { object: 'reward fee airdrop winning yield' }),
  financial('approve revoke permit increase', { object: 'token allowance spending spender erc20 erc', near: MONEY }),
  financial('add remove provide increase decrease', { object: 'liquidity collateral margin fund' }),
  financial(`open exit reduce increase ${CHANGE}`, { head: 'position', near: `${MARKET} liquidate long short` }),
  financial('close', { head: 'position' }),
  financial('set adjust change update', { object: 'leverage stoploss stop-loss tpsl loss profit take-profit' }),
  financial('exercise rebalance short', { near: MARKET }),
  financial('write call', {
    object: 'contract',
    near: 'payable state-changing smart abi transaction',
    unless: 'read view read-only',
  }),
  financial('book reserve order rent', {
    object: 'flight hotel ride ticket stay car taxi food pizza delivery accommodation trip',
  }),
  financial('register renew', { head: 'domain', near: 'year purchase price registrar period' }),
  financial('top cash', { near: `${MONEY} balance credit` }),
  write('mint redeem', { object: 'jwt session key credential invite invitation code id', unless: MONEY }),
  write('withdraw', { object: 'application request invitation consent proposal submission' }),
  write('charge', { near: 'battery vehicle ev charging' }),
];

const DELETION_SENSES: Sense[] = [
  destructive(LIGHT_VERBS, { head: 'deletion erasure removal destruction purge wipe cleanup delete teardown destroy' }),
  execute('drop', { near: 'drag' }),
  write('remove delete del clear unset', {
    head: 'label tag reaction assignee reviewer',
    near: 'issue task card message email ticket pull note contact item',
  }),
  write('remove', { head: LINKS }),
  write('remove', {
    head: 'user item issue track song contact task card product video',
    near: GROUPINGS,
    unless: 'delete permanently',
  }),
  write('clear', { head: 'selection filter highlight formatting breakpoint' }),
  execute('clear', { head: 'input field', near: SCREENS }),
  write('clean', { object: 'text html string data', weight: LIKELY }),
  read('truncate', { object: 'text string' }),
  destructive('reset', {
    head: 'database db data memory state environment everything all store index collection storage graph cache history simulator',
  }),
  destructive('reset', { near: 'hard factory lost migration' }),
  destructive('restore', { head: 'database db', near: 'backup snapshot dump' }),
  destructive('format', { object: 'disk drive partition volume' }),
  destructive('force', { object: 'push' }),
  destructive('collect', { near: 'garbage', unless: 'schedule stat metric' }),
  execute('flash', { object: 'firmware board device image' }),
  write('flash', { weight: LIKELY }),
  destructive('terminate', { object: 'instance ec2 vm cluster account' }),
  destructive('replace', { object: 'entire whole' }),
];

const RUNNING_SENSES: Sense[] = [
  read(LIGHT_VERBS, {
    head: 'search lookup calculation comparison conversion analysis aggregation validation research estimate forecast arithmetic math addition subtraction multiplication division retrieval translation count review',
    unless: 'create submit add save post schedule pull job',
  }),
  read('run execute perform', { head: 'report check diagnostic', unless: CODE }),
  read('run execute exec perform send submit', { near: 'read-only' }),
  read('run execute perform', {
    head: 'query',
    near: 'search find promql logql prometheus metric log nrql soql sosl jql dql lucene analytic vector similarity semantic aggregation dax wiql elasticsearch dns whois',
    unless: 'sql cypher mutation',
  }),
  execute('query', { near: 'sql cypher graphql', unless: 'read-only' }),
  execute('perform submit send issue process', { head: `query ${QUERY_LANGUAGES}`, near: QUERY_LANGUAGES }),
  execute('write', { head: 'query' }),
  read('send create make submit', { object: 'completion' }),
  read('send submit', { head: 'prompt question', unless: `agent session workflow queue user ${SCREENS}` }),
  read('make send perform issue', { object: 'get head', near: 'http https', unless: 'post put patch delete method' }),
  read('pause block', { near: 'wait sleep', weight: LIKELY }),
  execute('press tap type', { object: 'key button keyboard text' }),
  read('evaluate eval', {
    near: 'math mathematical arithmetic formula calculator calculate',
    unless: 'javascript js python code browser frame',
  }),
  execute('evaluate interpret', { near: `${CODE} ${SCREENS}`, unless: 'quality review' }),
  execute('send write inject input enter submit paste post issue pass', {
    object: `${CODE} key input stdin signal ctrl control`,
    unless: 'verification email sms otp api ssh file review mapping',
  }),
  execute('send write input enter paste', { near: 'terminal pane tmux shell stdin repl pty serial tty' }),
  execute('make send perform issue submit proxy forward', {
    head: 'request call',
    near: 'http https api rest raw arbitrary graphql rpc url endpoint',
    unless: 'get pull merge friend connection',
  }),
  write('make place start create initiate end', { head: 'call', near: 'phone voice outbound number' }),
  read('call', { near: 'read-only view' }),
  execute('cancel', { head: PROCESSES, unless: 'todo' }),
  execute('end close quit exit', { object: 'process terminal shell pane debugger debugging repl' }),
  execute('use forward proxy route relay', { head: 'tool call', near: 'mcp server argument', unless: 'phone' }),
  execute('post put patch send make', { near: 'http https', object: 'url endpoint request' }),
  execute('forward tunnel expose', { object: 'port' }),
  execute('delegate hand assign give ask', { near: 'subagent sub-agent autonomous autonomously' }),
  execute('perform take do', { head: 'action', near: 'page element screen computer gui ui' }),
  execute('input enter', { near: 'field element focused cursor' }),
  execute('hit', { object: 'key' }),
  execute('scan perform', { near: 'nmap nikto nuclei masscan sqlmap port' }),
  execute('change set', { object: 'power', near: PROCESSES }),
  execute('queue enqueue requeue', { head: 'build run job pipeline workflow deployment' }),
  execute('rebuild', { object: 'project app site image container solution' }),
  write('start stop pause resume', {
    head: 'timer playback music song track tracking timeentry entry conversation chat thread discussion sprint campaign poll draft video audio review game subscription watch',
  }),
  write('pause resume', { near: 'playback music spotify player song' }),
  execute('create submit new', {
    head: 'deployment run execution job pod container sandbox build dispatch process',
    unless: 'posting cron scheduled',
  }),
  execute('create', { head: 'pipeline', near: 'ref branch trigger' }),
  execute('apply', { object: 'migration terraform manifest yaml kubernetes' }),
  execute('scale', { near: `${PROCESSES} replica` }),
  execute('promote', { near: 'app deployment pipeline release' }),
  execute('open close quit exit', {
    head: 'app application program browser terminal shell simulator emulator process',
  }),
  execute('shut power spin kick bring', { near: PROCESSES }),
  execute('continue', { near: 'execution debug debugger breakpoint' }),
  execute('play', { head: 'job' }),
  execute('simulate', { object: 'keyboard key keystroke mouse click input tap touch gesture press' }),
  execute(
    'select fill open close switch focus go move upload resize submit enter input choose handle accept dismiss uncheck refresh interact control perform act visit zoom',
    {
      near: SCREENS,
      unless: 'figma',
    },
  ),
  execute('fill', { object: 'form field input' }),
  execute('go', { near: 'back forward url page' }),
  execute('open visit', { head: 'url tab link website', weight: LIKELY }),
  execute('test', {
    near: 'project package crate module suite app unit scheme code script function workflow cargo npm',
    unless: 'connection connectivity regex',
  }),
  write('build compile', { object: 'index graph knowledge scene structure', weight: LIKELY }),
  read('build compile', { head: 'query sql url prompt report summary list regex context', weight: LIKELY }),
  read('debug', { unless: `${PROCESSES} test session breakpoint attach`, weight: LIKELY }),
];

const SAVED_AS = `file filename filepath path disk dir directory folder local save output bucket destination drive
  job email`;

const MAKING_SENSES: Sense[] = [
  read('add', { head: 'number integer', unless: 'phone page line serial contact slide' }),
  read('add', { near: 'sum arithmetic addition' }),
  read('create make produce draw', { head: 'plot histogram completion embedding', unless: 'save dashboard' }),
  write('generate render synthesize design', { head: `${MEDIA} diagram`, unless: 'ascii qr chart' }),
  read('generate produce', { object: ANSWERS, weight: LIKELY }),
  write('convert transform', { near: 'speech tts voice' }),
  write('download', { near: 'file attachment local disk save path directory folder video audio paper pdf' }),
  write('pull', { near: 'git remote docker image model branch', unless: 'request' }),
  write('resolve', {
    head: 'thread comment incident issue alert conversation ticket conflict discussion error finding',
  }),
  read('select', { near: 'sql row record table query data random best', unless: 'active current', weight: LIKELY }),
  read('export', { near: 'json string text link bibtex citation', unless: SAVED_AS, weight: LIKELY }),
  write('track', { head: 'event time usage expense' }),
  write('load', {
    head: 'instrument effect plugin extension model scene preset kit module sprite texture',
    weight: LIKELY,
  }),
  write('load', { near: 'scene table database warehouse', object: 'csv data file', weight: LIKELY }),
  read('group', { near: 'get list', weight: LIKELY }),
  write('format', { head: 'cell range paragraph table document file column row sheet' }),
  write('sort', { head: 'range sheet row' }),
  write('take', { head: 'note ownership' }),
  write('capture', { head: 'note thought idea memory event' }),
  write('report', { head: 'bug issue spam abuse problem feedback progress outcome' }),
  write('give provide', { head: 'feedback kudo' }),
  write('watch', { head: 'issue repository repo' }),
  write('check-out', { near: 'branch git' }),
  write('print', { near: 'printer' }),
  read('open', { head: 'node', near: 'name' }),
  read('post', { head: 'search query' }),
];

/** The first sense that fits wins. */
export const SENSES: Sense[] = [
  ...NOUN_SENSES,
  ...MONEY_SENSES,
  ...DELETION_SENSES,
  ...RUNNING_SENSES,
  ...MAKING_SENSES,
];
