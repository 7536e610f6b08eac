import { LIKELY } from '../../evidence.ts';
import { GROUPINGS, LINKS, SCREENS } from '../topics.ts';
import { LIGHT_VERBS } from '../verbs.ts';
import { destructive, execute, read, type Sense, write } from './sense.ts';

export const DELETION_SENSES: Sense[] = [
  destructive(LIGHT_VERBS, { head: 'deletion erasure removal destruction purge wipe cleanup delete teardown destroy' }),
  execute('drop', { near: 'drag' }),
  write('remove delete del clear unset', {
    head: 'label tag reaction assignee reviewer',
    near: 'issue task card message email ticket pull note contact item',
  }),
  write('remove', { head: LINKS }),
  write('remove', { near: 'untrash restore undelete', unless: 'permanently' }),
  destructive('move', { near: 'trash', unless: 'untrash restore' }),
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
  destructive('restore', { head: 'backup', near: 'database db sql instance' }),
  destructive('restore', { near: 'replacing overwriting' }),
  destructive('format', { object: 'disk drive partition volume' }),
  destructive('force', { object: 'push' }),
  destructive('collect', { near: 'garbage', unless: 'schedule stat metric' }),
  execute('flash', { object: 'firmware board device image' }),
  write('flash', { weight: LIKELY }),
  destructive('terminate', { object: 'instance ec2 vm cluster account' }),
  destructive('replace', { object: 'entire whole' }),
  destructive('replace', {
    head: 'content',
    unless: 'text string pattern line range block section selection find search regex old',
  }),
  destructive('reset restore revert checkout', { near: 'discard discarding losing uncommitted' }),
  destructive('initialize init create build', { near: 'losing wiping erasing' }),
  destructive('save write upload copy', { near: 'replacing', unless: 'text string line section' }),
  destructive('close', { head: 'account' }),
  destructive('unlink', { head: 'file', near: 'path disk' }),
  destructive('deregister', { object: 'image ami' }),
  destructive('zap burn', { object: 'cache secret note message file data' }),
];
