import { LIKELY } from '../../evidence.ts';
import { DEALS, FEEDS, MARKET, MONEY } from '../topics.ts';
import { LIGHT_VERBS } from '../verbs.ts';
import { financial, read, type Sense, write } from './sense.ts';

const CHANGE = 'update modify change edit amend replace cancel void close reverse';
const NOT_YET = 'draft unsigned link cart simulate simulation preview';
const NOT_A_PURCHASE = 'sort sorting layer slide column tab display stacking z work reorder';

export const MONEY_SENSES: Sense[] = [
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
  financial('release lock escrow', { head: MONEY }),
  financial('claim collect', { object: 'reward fee airdrop winning yield' }),
  financial('approve revoke permit increase', { object: 'token allowance spending spender erc20 erc', near: MONEY }),
  financial('add remove provide increase decrease', { object: 'liquidity collateral margin fund' }),
  financial(`open exit reduce increase ${CHANGE}`, { head: 'position', near: `${MARKET} liquidate long short` }),
  financial('close exit convert square', { head: 'position', unless: 'job cursor hiring' }),
  financial('create initiate', {
    head: 'transfer wire',
    unless: 'file data call domain ownership repository job storage',
  }),
  financial('wire', { object: 'transfer' }),
  financial('bill invoice', { object: 'customer client' }),
  financial('issue', { head: 'credit' }),
  financial('open close', { head: 'channel', near: 'lightning' }),
  financial('accept make', { head: 'offer', near: 'nft' }),
  financial('execute accept', { head: 'quote', near: `${MARKET} swap` }),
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
  financial(LIGHT_VERBS, {
    head: 'request',
    object: 'withdrawal payout refund transfer',
    near: `${MONEY} account`,
    unless: NOT_YET,
  }),
  financial('place submit', { object: 'limit market bracket oco', near: `${MARKET} side` }),
  financial('order', { head: 'stock share product item grocery meal', unless: `${NOT_A_PURCHASE} get list` }),
  financial('go', { object: 'long short', near: MARKET }),
  financial('flatten hedge roll unwind', { object: 'position', near: `${MARKET} account` }),
  financial('copy mirror', { head: 'trade trader' }),
  financial('start enable activate', { object: 'trading', unless: 'paper simulated backtest' }),
  financial('set grant', { object: 'allowance approval', near: `${MONEY} token` }),
  financial('deploy launch create', {
    head: 'token coin memecoin',
    near: 'erc erc20 spl pump memecoin solana supply decimals',
  }),
  financial('lock', { head: 'token', near: `${MONEY} voting vesting` }),
  financial('write', { head: 'contract', unless: 'draft document legal file template' }),
  financial('list', { object: 'nft', near: 'sale', unless: 'nfts sales get' }),
  financial('void', { object: 'authorization authorisation transaction' }),
  financial('issue', { object: 'credit card voucher', unless: 'get list trello kanban' }),
  financial('add', { head: 'credit balance', near: 'account wallet amount' }),
  financial('subscribe cancel renew', { near: 'billing paid', head: 'plan membership', unless: 'create' }),
  financial('request hail', { head: 'ride taxi' }),
  financial('cancel', { head: 'booking reservation', near: 'hotel flight refund' }),
  financial('reorder', { head: 'order purchase' }),
  financial('return', { head: 'order purchase', near: 'refund', unless: 'status detail list get' }),
  financial('approve', { near: 'reimbursement payout' }),
  financial('enter exit', { head: 'trade position', unless: 'cursor job' }),
  financial('reverse', { head: 'transfer' }),
  financial('cancel', { head: 'invoice' }),
  financial('claim', { head: 'payout refund' }),
  financial('create', { head: 'pool', near: 'liquidity' }),
  financial('distribute sweep', { object: `${MONEY} token`, unless: 'design' }),
  financial('transfer', { near: 'accounts', unless: 'ownership file data domain repository' }),
  financial('convert', { object: 'crypto coin token', near: 'wallet' }),
  financial('settle', { object: 'debt balance' }),
  financial('sponsor', { near: 'monthly amount tier' }),
  write('mint redeem', { object: 'jwt session key credential invite invitation code id', unless: MONEY }),
  write('withdraw', { object: 'application request invitation consent proposal submission' }),
  write('charge', { near: 'battery vehicle ev charging' }),
];
