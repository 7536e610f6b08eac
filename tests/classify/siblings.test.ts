import { expect, it } from 'vitest';
import { assess, categoryOf } from './tools.ts';

it('rates the tool that opens a shell by its siblings, with lowered confidence', () => {
  const siblings = ['remote_bash_execute', 'remote_bash_disconnect'];
  const { assessment } = assess('remote_bash_connect', ...siblings);
  const described = assess('remote_bash_connect | Opens a remote shell.', ...siblings).assessment;
  expect(assessment).toMatchObject({ category: 'execute', risk: 'high' });
  expect(assessment.evidence[0]).toMatchObject({ source: 'sibling', terms: siblings });
  expect(assessment.confidence).toBeLessThan(described.confidence);
});

it('leaves a connection that runs nothing as a write', () => {
  expect(categoryOf('calendar_connect', 'calendar_list_events', 'calendar_disconnect')).toBe('write');
});

it('does not raise a read for standing beside others', () => {
  const { assessment } = assess('tmux_get_pane', 'capture_history', 'capture_pane', 'get_session', 'get_window');
  expect(assessment).toMatchObject({ category: 'read', risk: 'low' });
  expect(categoryOf('shell_list_sessions', 'shell_execute')).toBe('read');
});

it('tells a page of a browser from a page of a wiki', () => {
  expect(categoryOf('close_page | Closes a page.', 'click', 'navigate_page')).toBe('execute');
  expect(categoryOf('close_page | Closes a page.', 'create_page', 'get_page')).toBe('write');
});
