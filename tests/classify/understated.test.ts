import { expect, it } from 'vitest';
import { assess, categoryOf, describeVerdicts, effect, tool } from './tools.ts';

describeVerdicts(
  'mild verbs that drive a screen',
  `
  execute browser_check | Check an element | selector
  read    check_element | Check whether an element is visible | selector
  execute set_value | Set the value of an input element | selector value
  execute mouse_down | Hold the mouse button
  execute create_session | Create a new cloud browser session
  write   create_session | Create a new chat session
  execute send_text | Send text to the focused window
  execute open_file | Open a file in its default application
  write   activate_application | Activate an application in the directory
  `,
);

describeVerdicts(
  'mild verbs that set something running',
  `
  execute test_file | Test a file with jest | path
  execute test_form | Test a URL for injection | url
  read    test_connection | Test the connection to the database
  execute cargo_check | Run cargo check on the project
  execute profile_script | Profile a Python script | path
  read    trace_function | Trace callers of a function
  execute nuclei | Vulnerability scan of a target | target
  read    scan_dependencies | Scan dependencies for vulnerabilities
  execute delegate_task | Delegate a task to another agent
  read    ask_question | Ask a coding question
  execute apply | Apply a configuration to the cluster | manifest
  execute publish_app | Publish the app to production
  execute fetch_api | Fetch any API endpoint with any HTTP method
  read    fetch_api_docs | Fetch the API docs for a method | method
  execute code_interpreter | Get the output of a program | code language
  execute execute_query | Execute a search or update query on the database | query
  execute fetch_records | Fetch records using a raw SQL statement
  read    get_statement_rows | Fetch the rows of a SQL statement | statement_id
  execute db | 查询数据库 | sql
  execute validate_project | Validates the project by compiling it
  execute calc | Calculate using Python eval | expression
  unknown home_button | Home button on the phone
  `,
);

describeVerdicts(
  'mild verbs that lose data or move money',
  `
  destructive replace_file | Replace the contents of a file
  destructive save_file | Save a file, replacing it if it exists
  destructive reset_branch | Resets a branch, discarding its changes
  destructive close_account | Close the account
  financial   market_order | Market order | symbol side
  read        latest_trades | Latest trades for a symbol | symbol side
  financial   set_allowance | Set the token allowance
  financial   supply | Supply assets to Aave
  financial   reverse_transfer | Reverse a transfer
  financial   cancel_booking | Cancel a hotel booking
  write       cancel_meeting | Cancel a meeting
  financial   create_token | Launch a new token on Solana
  write       create_token | Create an API token
  write       update_voice | Update a voice. Borrows the settings of another.
  financial   update_vault | Update a vault. Borrows the collateral that it needs.
  `,
);

it('takes a new page for a browser action only beside a browser', () => {
  expect(categoryOf('new_page | Creates a new page', 'click | Click an element')).toBe('execute');
  expect(categoryOf('new_page | Creates a new page')).toBe('write');
});

it('lets a look-up close what it opened deep in a helper, but not delete in its handler', () => {
  const lookUp = (depth) =>
    assess(
      tool('get_hive | Get a hive', {
        annotations: { readOnlyHint: true },
        effects: ['POST', 'DELETE'].map((verb) => effect('network', 'argument', { verb }, depth)),
      }),
    );
  expect(lookUp(6)).toMatchObject({ assessment: { category: 'read' }, findings: [] });
  expect(lookUp(1)).toMatchObject({ assessment: { category: 'destructive' }, findings: [{ id: 'hint-conflict' }] });
});
