import { expect, test } from 'vitest';
import { extractFiles, namesIn } from './source.ts';

const RUBY_SERVER = `require "mcp"
class Ping < MCP::Tool; end
MCP::Server.new(name: "s", tools: [Ping])
`;
const PHP_SERVER = `<?php
class Ping { #[\\Mcp\\Capability\\Attribute\\McpTool] public function ping() {} }
`;

test('a script without an extension is read by its #! line', async () => {
  expect(await namesIn({ 'exe/s': `#!/usr/bin/env ruby\n${RUBY_SERVER}` })).toEqual({
    extraction: 'complete',
    names: ['ping'],
  });
  expect(await namesIn({ 'bin/s': `#!/bin/sh\n${RUBY_SERVER}` })).toEqual({ extraction: 'none', names: [] });
});

test('a tool class that no server lists is shown, but not as the whole list', async () => {
  const laravel = '<?php class PingHost extends \\Laravel\\Mcp\\Server\\Tool {}';
  expect(await namesIn({ 'ping.rb': 'class Ping < MCP::Tool; end' })).toEqual({
    extraction: 'partial',
    names: ['ping'],
  });
  expect(await namesIn({ 'ping.php': laravel })).toEqual({ extraction: 'partial', names: ['ping-host'] });
});

test('a description keeps the characters that an escape hides', async () => {
  const { definitions } = await extractFiles({
    's.rb': RUBY_SERVER.replace('; end', '; description "a\\u200Bb"; end'),
    's.php': PHP_SERVER.replace('McpTool]', 'McpTool(description: "a\\u{200B}b")]'),
  });
  expect(definitions.map(({ description }) => description)).toEqual(['a\u200Bb', 'a\u200Bb']);
});

const doubling = (line: (level: number) => string): string =>
  Array.from({ length: 60 }, (_, level) => line(level)).join('\n');

test.each([
  [
    'cyclic Ruby classes',
    's.rb',
    `${RUBY_SERVER}class A < B; X = Y; end\nclass B < A; Y = X; end\nA.descendants\nA::X`,
  ],
  [
    'a doubling Ruby list',
    's.rb',
    `${RUBY_SERVER}t0 = []\n${doubling((n) => `t${n + 1} = [t${n}, t${n}]`)}\nMCP::Server.new(tools: t60)`,
  ],
  [
    'doubling Ruby text',
    's.rb',
    `${RUBY_SERVER}t0 = "a"\n${doubling((n) => `t${n + 1} = t${n}.sub("a", t${n} + t${n}).underscore`)}`,
  ],
  ['deeply nested Ruby', 's.rb', `${RUBY_SERVER}def tool = ${'['.repeat(20_000)}${']'.repeat(20_000)}`],
  [
    'cyclic PHP classes',
    's.php',
    `${PHP_SERVER}class A extends B { const X = B::Y; } class B extends A { const Y = A::X; } echo A::X;`,
  ],
  [
    'a doubling PHP array',
    's.php',
    `${PHP_SERVER}$t0 = [];\n${doubling((n) => `$t${n + 1} = [$t${n}, $t${n}];`)}\n$u = $t60; $u['a'] = 1;`,
  ],
  ['a PHP array that holds itself', 's.php', `${PHP_SERVER}$t = []; $t[] = $t; $u = $t; $u['a'] = 1;`],
])('the tool beside %s is still found', async (_, file, text) => {
  expect((await namesIn({ [file]: text })).names).toEqual(['ping']);
});

const LISTED = "if ($method === 'tools/list') echo json_encode(['tools' => $tools]);";
const TOOL = (name: string): string => `['name' => ${name}, 'inputSchema' => []]`;

test.each([
  [
    'a block that a library runs',
    's.rb',
    'class A < MCP::Tool; end\nclass B < MCP::Tool; end\nall = [A]\nFlags.when_on(:b) { all << B }\nMCP::Server.new(tools: all.dup)',
  ],
  [
    'a closure that a library runs',
    's.php',
    `<?php $tools = [${TOOL("'a'")}]; Hooks::run(function () use (&$tools) { $tools[] = ${TOOL("'b'")}; }); ${LISTED}`,
  ],
  [
    'a function that assigns to a global',
    's.php',
    `<?php $tools = [${TOOL("'a'")}]; function add($n) { global $tools; $tools = [...$tools, ${TOOL('$n')}]; } add('b'); ${LISTED}`,
  ],
  [
    'a mixin that a hook adds',
    's.rb',
    `module Dsl
      def self.included(base) = base.extend(Macros)
      module Macros
        def tools = @tools ||= []
        def tool(name) = tools << { name:, inputSchema: {} }
      end
    end
    class Server
      include Dsl
      tool :a
      tool :b
      def handle(request)
        case request
        in { method: "tools/list" } then { tools: self.class.tools }
        end
      end
    end`,
  ],
])('a tool added by %s is listed', async (_, file, text) => {
  expect(await namesIn({ [file]: text })).toEqual({ extraction: 'complete', names: ['a', 'b'] });
});
