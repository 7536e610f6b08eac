import { expect, it } from 'vitest';
import { assess, assessAll, capabilitiesOf, effect, tool } from './tools.ts';

it.each([
  ['get_tides | Gets the tides. | harbour', []],
  ['read_file | Reads a file. | path', ['sensitive-data', 'caller-path']],
  ['read_pane | Reads a terminal pane.', ['sensitive-data']],
  ['list_emails | Lists the emails.', ['sensitive-data', 'untrusted-content']],
  ['fetch_page | Fetches a web page. | url', ['untrusted-content', 'sends-data', 'caller-url']],
  ['send_message | Sends a message. | text', ['sends-data']],
  ['run_sql | Runs a statement. | sql', ['sensitive-data', 'caller-sql']],
  ['run | Runs a shell command. | command', ['sensitive-data', 'caller-command']],
  ['get_transaction | Gets a transaction from the blockchain.', []],
])('%s has %j', (line, expected) => {
  expect(capabilitiesOf(line)).toEqual(expected);
});

it('takes the parameters that the code passes on, whatever they are called', () => {
  const effects = [effect('file-read', 'caller', { parameters: ['which'] })];
  expect(assess(tool('get_tides | Gets the tides. | which', { effects })).assessment.capabilities).toContainEqual({
    id: 'caller-path',
    terms: ['which'],
  });
});

it.each([
  ['get_secret_value | Gets the value of a secret.', 'high'],
  ['get_api_key', 'high'],
  ['export_private_key | Exports the private key of a wallet.', 'high'],
  ['get_connection_string', 'high'],
  ['create_access_token', 'high'],
  ['create_secret', 'medium'],
  ['list_secrets | Lists the names of the secrets.', 'low'],
  ['get_public_key', 'low'],
  ['get_token | Gets the price of a token.', 'low'],
  ['get_password_policy', 'low'],
  ['read_file | Reads a file. | path', 'low'],
])('%s has %s risk', (line, risk) => {
  expect(assess(line).assessment.risk).toBe(risk);
});

it('names the tools of a leak only when a server has all three parts', () => {
  const tools = ['read_file | Reads a file. | path', 'list_issues | Lists the issues.', 'send_message', 'get_tides'];
  expect(assessAll(tools).toxicFlow).toEqual({
    sensitive: ['read_file'],
    untrusted: ['list_issues'],
    sends: ['send_message'],
  });
  for (const left of [0, 1, 2]) expect(assessAll(tools.toSpliced(left, 1)).toxicFlow).toBeUndefined();
});
