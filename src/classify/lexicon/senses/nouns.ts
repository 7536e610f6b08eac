import { LIKELY } from '../../evidence.ts';
import { CODE, REPORTS, SCREENS } from '../topics.ts';
import { read, type Sense } from './sense.ts';

/** Words that only look like verbs. */
export const NOUN_SENSES: Sense[] = [
  read(
    `run launch build deploy install upgrade boot call step train rollout trigger attack exploit trade refund purchase
    deposit stake mint bet bid payout charge fund airdrop spend transfer swap order`,
    { head: REPORTS, unless: `${CODE} site`, weight: LIKELY },
  ),
  read('order', { head: 'book', weight: LIKELY }),
  read('buy sell trade', { head: 'signal rating recommendation volume idea', weight: LIKELY }),
  read('goto navigate go jump', { head: 'definition declaration implementation reference symbol' }),
  read('hover', { near: 'lsp symbol documentation', unless: SCREENS }),
];
