import { expect, test } from 'vitest';
import { extractFiles, namesIn } from './source.ts';

const goServer = (body, declarations = '') => ({
  'main.go': `package main

import (
	"os/exec"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

${declarations}

func main() {
	s := server.NewMCPServer("x", "1")
	${body}
}
`,
});

test.each([
  ['RequireString', 'command, _ := request.RequireString("command")'],
  ['GetString', 'command := request.GetString("command", "ls")'],
  ['GetArguments', 'command, _ := request.GetArguments()["command"].(string)'],
  ['Params.Arguments', 'command := request.Params.Arguments["command"].(string)'],
  ['BindArguments', 'var in struct{ Line string `json:"command"` }\nrequest.BindArguments(&in)\ncommand := in.Line'],
])("a Go handler's %s is the caller's input", async (_, read) => {
  const { definitions } = await extractFiles(
    goServer(`s.AddTool(mcp.NewTool("run", mcp.WithString("command")), func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		${read}
		exec.Command(command).Run()
		return nil, nil
	})`),
  );
  expect(definitions[0].effects).toMatchObject([{ kind: 'process', input: 'caller' }]);
});

test('a translated Go description is its default text', async () => {
  const { definitions } = await extractFiles(
    goServer('s.AddTool(mcp.NewTool("a", mcp.WithDescription(i18n.T("A_HELP", "Do a thing."))), nil)'),
  );
  expect(definitions[0].description).toBe('Do a thing.');
});

test('a long Go registration reached from a callback is read whole', async () => {
  const names = Array.from({ length: 300 }, (_, index) => `t${index}`);
  const calls = names.map((name) => `s.AddTool(mcp.NewTool("${name}", mcp.WithString("a"), mcp.WithString("b")), nil)`);
  const declarations = `var start = func(toolset any) { setUp(toolset) }\nfunc setUp(s *server.MCPServer) {\n${calls.join('\n')}\n}`;
  expect(await namesIn(goServer('', declarations))).toEqual({ extraction: 'complete', names: names.toSorted() });
});

test('Rust tools that only a macro expansion would show make the list partial', async () => {
  const source = `use rmcp::tool;
macro_rules! make { ($($name:ident),*) => { $( #[tool] fn $name() {} )* }; }
make!(a, b);
#[tool]
fn plain() {}`;
  expect(await namesIn({ 'src/main.rs': source })).toEqual({ extraction: 'partial', names: ['plain'] });
});

test('deeply nested Rust macros do not hide the tools beside them', async () => {
  const source = `use rmcp::tool;\nconst DEEP: T = ${'vec!['.repeat(300)}1${']'.repeat(300)};\n#[tool]\nfn plain() {}`;
  expect((await namesIn({ 'src/main.rs': source })).names).toEqual(['plain']);
});

test('a viper setting counts as its default', async () => {
  const { definitions } = await extractFiles(
    goServer(`v := viper.New()
	v.SetDefault("help", "Do a thing.")
	s.AddTool(mcp.NewTool("a", mcp.WithDescription(v.GetString("help"))), nil)`),
  );
  expect(definitions[0].description).toBe('Do a thing.');
});
