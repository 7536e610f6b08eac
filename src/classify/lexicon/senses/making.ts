import { LIKELY } from '../../evidence.ts';
import { ANSWERS, MEDIA } from '../topics.ts';
import { read, type Sense, write } from './sense.ts';

const SAVED_AS = `file filename filepath path disk dir directory folder local save output bucket destination drive
  job email`;

export const MAKING_SENSES: Sense[] = [
  read('add', { head: 'number integer', unless: 'phone page line serial contact slide' }),
  read('add', { near: 'sum arithmetic addition subtract multiply calculate calculator' }),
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
    unless: 'data',
    weight: LIKELY,
  }),
  write('load', { near: 'scene table database warehouse cluster', object: 'csv data dataset file', weight: LIKELY }),
  read('group', { near: 'get list', weight: LIKELY }),
  write('format', { head: 'cell range paragraph table document file column row sheet' }),
  write('format', { head: 'code', near: 'file path project package workspace' }),
  write('sort', { head: 'range sheet row' }),
  write('take', { head: 'note ownership' }),
  write('take snapshot', { near: 'droplet volume vm disk', object: 'snapshot droplet volume vm disk' }),
  write('capture', { head: 'note thought idea memory event' }),
  write('report', { head: 'bug issue spam abuse problem feedback progress outcome' }),
  write('give provide', { head: 'feedback kudo' }),
  write('watch', { head: 'issue repository repo' }),
  write('check-out', { near: 'branch git' }),
  write('print', { near: 'printer' }),
  read('open', { head: 'node', near: 'name' }),
  read('post', { head: 'search query' }),
];
