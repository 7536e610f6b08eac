import { expect, it } from 'vitest';
import { assess, categoryOf, describeVerdicts, tool } from './tools.ts';

describeVerdicts(
  'commands and code',
  `
  execute     create_session | Creates a terminal session. | name command
  execute     get_output | Gets the output of a program. | command
  execute     analyze_data | Analyzes data with Python. | code
  execute     make_chart | Creates a chart with matplotlib. | code
  read        explain_command | Explains a command line. | command
  read        review_code | Reviews Python code. | code
  read        get_country | Gets a country. | code
  write       save_snippet | Saves a snippet for later. | script
  `,
);

describeVerdicts(
  'statements',
  `
  execute     query | Queries the warehouse. | sql
  execute     get_rows | Gets rows from the warehouse. | sql
  execute     write_query | Executes an INSERT, UPDATE, or DELETE query. | query
  read        explain_plan | Explains how a statement would run. | sql
  read        search_hives | Searches the hives. | query
  `,
);

describeVerdicts(
  'requests and calls that the caller chooses',
  `
  execute     fetch | Fetches an address. | url method
  read        fetch | Fetches an address. | url method=GET,HEAD
  read        list_routes | Lists the routes. | method path
  execute     node | The node. | method params
  execute     git | The version control program. | args
  `,
);

describeVerdicts(
  'payments and files',
  `
  financial   send | Sends it. | to amount
  read        estimate_fee | Estimates the fee. | to amount
  write       convert_page | Converts a page. | input output_path!
  `,
);

describeVerdicts(
  'actions',
  `
  destructive hives | Manages hives. | action=list,create,delete
  write       hives | Manages hives. | action=list,create
  read        hives | Manages hives. | action=list,get
  execute     service | Controls a service. | action=status,restart
  read        maths | | operation=add,subtract,multiply
  read        add | | a:number b:number
  write       add | | title priority:number
  read        list_events | Lists events. | action=create,delete
  `,
);

it('lists every action under its category, the worst first', () => {
  const { evidence } = assess('hives | Manages hives. | action=list,get,create,delete').assessment;
  expect(evidence.filter(({ source }) => source === 'action').map(({ category, terms }) => [category, terms])).toEqual([
    ['destructive', ['delete']],
    ['write', ['create']],
    ['read', ['list', 'get']],
  ]);
});

it('finds actions that only the text lists', () => {
  const action = { type: 'string', description: "One of 'list', 'add' or 'purge'." };
  expect(categoryOf(tool('hives | Works with hives.', { inputSchema: { properties: { action } } }))).toBe(
    'destructive',
  );
});

it('finds actions in a nested schema', () => {
  const steps = { type: 'array', items: { properties: { op: { enum: ['get', 'delete'] } } } };
  expect(categoryOf(tool('batch', { inputSchema: { properties: { steps } } }))).toBe('destructive');
});
