import { describe, expect, test } from 'vitest';
import { extractFiles, namesIn, summarise } from './source.ts';

const JAVA = 'import io.modelcontextprotocol.server.*; import io.modelcontextprotocol.spec.McpSchema.*;\n';
const KOTLIN = 'import io.modelcontextprotocol.kotlin.sdk.server.Server\nimport io.modelcontextprotocol.kotlin.sdk.*\n';
const CSHARP = 'using ModelContextProtocol.Server;\n';

const complete = (...names) => ({ extraction: 'complete', names });

describe('C#', () => {
  test.each([
    ['0.1.0-preview.9', 'GetHTTPCode'],
    ['0.3.0-preview.1', 'GetHTTPCode'],
    ['0.3.0-preview.2', 'get_http_code'],
    ['0.3.0-preview.10', 'get_http_code'],
    ['1.2.0', 'get_http_code'],
    ['*-*', 'get_http_code'],
  ])('version %s of the SDK names a tool %s', async (version, name) => {
    const files = {
      'a/A.csproj': `<PackageReference Include="ModelContextProtocol.AspNetCore" Version="${version}" />`,
      'a/T.cs': `${CSHARP}class T { [McpServerToolAttribute] Task GetHTTPCodeAsync() => null; }`,
    };
    expect(await namesIn(files)).toEqual(complete(name));
  });

  test('a class handed over through a variable of unknown type may be any class', async () => {
    const text = `${CSHARP}s.AddMcpServer().WithTools<A>().WithTools(Plugins.Types());
      class A { [McpServerTool] void One() {} } class B { [McpServerTool] void Two() {} }`;
    expect(await namesIn({ 'P.cs': text })).toEqual(complete('one', 'two'));
  });

  test('a class named through its namespace is served', async () => {
    const files = {
      'P.cs': 's.AddMcpServer().WithTools<App.Tools.A>();',
      'A.cs': `${CSHARP}namespace App.Tools; class A { [McpServerTool(Name = App.Names.One)] void Run() {} }`,
      'N.cs': 'namespace App; class Names { public const string One = "one"; }',
    };
    expect(await namesIn(files)).toEqual(complete('one'));
  });

  test('a registration in code that we never reach still counts', async () => {
    const text = `${CSHARP}class P { void Main() { s.WithTools<A>(); checked { s.WithTools<B>(); } } }
      class A { [McpServerTool] void One() {} } class B { [McpServerTool] void Two() {} }`;
    expect(await namesIn({ 'P.cs': text })).toEqual(complete('one', 'two'));
  });

  test('a subclass of McpServerTool gives its own definition', async () => {
    const text = `${CSHARP}using ModelContextProtocol.Protocol;
      class Own : McpServerTool { public override Tool ProtocolTool { get; } = new() { Name = "own" }; }`;
    expect(await namesIn({ 'P.cs': text })).toEqual(complete('own'));
  });

  test("a hand-written server lists its own classes' objects", async () => {
    const text = `class Def { public string Name { get; set; } public object InputSchema { get; set; } }
      class Listing { public List<Def> Tools { get; set; } = new(); }
      class S {
        readonly Dictionary<string, Def> _tools = new();
        public S() { Add("one"); Add("two"); }
        void Add(string name) => _tools[name] = new Def { Name = name, InputSchema = new { type = "object" } };
        object Handle(string m) { if (m == "tools/list") return new Listing { Tools = _tools.Values.ToList() }; return null; }
      }`;
    expect(await namesIn({ 'S.cs': text })).toEqual(complete('one', 'two'));
  });

  test('a list filled after its result is made is read whole', async () => {
    const text = `class S { JObject Handle(string m) { switch (m) { case "tools/list":
      var all = new JArray(); var result = new JObject(); result["tools"] = all;
      foreach (var n in new[] { "one", "two" }) all.Add(new JObject { ["name"] = n, ["inputSchema"] = new JObject() });
      return result; } } }`;
    expect(await namesIn({ 'S.cs': text })).toEqual(complete('one', 'two'));
  });

  test('tools relayed from another server are known only at run time', async () => {
    const text = `${CSHARP}var all = await client.ListToolsAsync();
      s.AddMcpServer().WithTools(all.Select(t => McpServerTool.Create(t)));`;
    expect((await namesIn({ 'P.cs': text })).extraction).toBe('runtime');
  });

  test('a tool made from something unknown is a gap, even beside marked methods', async () => {
    const text = `${CSHARP}s.AddMcpServer().WithTools<A>().WithTools([McpServerTool.Create(Plugins.Load())]);
      class A { [McpServerTool] void One() {} }`;
    expect(await namesIn({ 'P.cs': text })).toEqual({ extraction: 'partial', names: ['one'] });
  });
});

describe('Java', () => {
  test('a method and a field may share a name', async () => {
    const text = `${JAVA}class B { List<String> required = new ArrayList<>(); String name;
      B name(String name) { this.name = name; return this; }
      B required(String one) { required.add(one); return this; }
      Tool build() { return new Tool(name, "", new JsonSchema("object", Map.of("a", Map.of(), "b", Map.of()), required)); }
      static void main() { new B().name("one").required("a").required("b").build(); } }`;
    const { tools } = summarise(await extractFiles({ 'B.java': text }));
    expect(tools).toMatchObject([{ name: 'one', parameters: ['a: any', 'b: any'] }]);
  });

  test('an inherited method defines a tool for each subclass', async () => {
    const text = `${JAVA}abstract class Base { abstract String id(); Tool spec() { return new Tool(id(), "", "{}"); } }
      class A extends Base { String id() { return "one"; } } class B extends Base { String id() { return "two"; } }`;
    expect(await namesIn({ 'B.java': text })).toEqual(complete('one', 'two'));
  });

  test('a long inherited definition is read for every subclass', async () => {
    const heirs = ['a', 'b', 'c'].map((id) => `class T${id} extends Base { String id() { return "${id}"; } }`);
    const text = `${JAVA}abstract class Base { abstract String id();
      Tool spec() { var m = new HashMap(); ${'m.put("k", Map.of("type", "string"));'.repeat(300)} return new Tool(id(), "", m); } }`;
    expect(await namesIn({ 'B.java': text + heirs.join('') })).toEqual(complete('a', 'b', 'c'));
  });

  test('a prefix from a properties file is its default, or else unknown', async () => {
    const text = `${JAVA}class S { Properties p = new Properties();
      void tools() { new Tool(p.getProperty("a", "db") + "_one", "", "");
        new Tool(p.getProperty("b") + "_two", "", ""); } }`;
    expect(await namesIn({ 'S.java': text })).toEqual({ extraction: 'partial', names: ['db_one'] });
  });

  test('an injected handler whose name is unknown is a gap', async () => {
    const text = `${JAVA}interface Handler { String id(); }
      class A implements Handler { public String id() { return "one"; } }
      class B implements Handler { String id; public String id() { return id; } }
      @RequiredArgsConstructor class S { private final List<Handler> handlers;
        List<Tool> tools() { return handlers.stream().map(h -> new Tool(h.id(), "", "{}")).collect(Collectors.toList()); } }`;
    expect(await namesIn({ 'S.java': text })).toEqual({ extraction: 'partial', names: ['one'] });
  });

  test('a tool in a field, or made by a helper or a method reference, is found', async () => {
    const text = `${JAVA}class S { static final Tool ONE = new Tool("one", "", "{}");
      private final Tool two = define("two");
      static Tool define(String name) { return Tool.builder().name(name).build(); }
      void more() { Map.of("three", 1).forEach((name, n) -> server.addTool(define(name))); } }`;
    expect(await namesIn({ 'S.java': text })).toEqual(complete('one', 'three', 'two'));
  });

  test("Lombok's builder and a record make a hand-written list", async () => {
    const text = `@Builder class Def { String name; Object inputSchema; } record Listing(List<Def> tools) {}
      class S { Object handle(String m) { return switch (m) {
        case "tools/list" -> new Listing(List.of(Def.builder().name("one").inputSchema(Map.of()).build()));
        default -> null; }; } }`;
    expect(await namesIn({ 'S.java': text })).toEqual(complete('one'));
  });

  test("a client module's functions are not the tools of the server beside it", async () => {
    const tool = (name) => `import org.springframework.ai.tool.annotation.Tool; class T { @Tool void ${name}() {} }`;
    const files = {
      'server/pom.xml': 'spring-ai-starter-mcp-server',
      'server/T.java': `${JAVA}${tool('served')}`,
      'chat/pom.xml': 'spring-ai-starter-mcp-client',
      'chat/T.java': tool('local'),
    };
    expect(await namesIn(files)).toEqual(complete('served'));
  });

  test('a variable number of arguments is a list parameter', async () => {
    const text = 'class T { @McpTool void tag(String... labels) {} }';
    expect(summarise(await extractFiles({ 'T.java': text })).tools[0].parameters).toEqual(['labels: array']);
  });
});

describe('Kotlin', () => {
  test('a class body on one line does not hide what follows', async () => {
    const text = `${KOTLIN}object N { const val ONE = "one" }\nclass Z { fun a() {} }\nvar open = false
fun main() {\n  open = true\n  server.addTool(N.ONE, "") { }\n}\n`;
    expect(await namesIn({ 'M.kt': text })).toEqual(complete('one'));
  });

  test('a `$$` string does not hide what follows', async () => {
    const text = `${KOTLIN}val schema = $$"""{}"""\nfun main() {\n  server.addTool("one", "") { }\n}\n`;
    expect(await namesIn({ 'M.kt': text })).toEqual(complete('one'));
  });

  test('a long inherited definition is read for every subclass', async () => {
    const heirs = ['a', 'b', 'c'].map((id) => `class T${id} : Base("${id}")\n`);
    const text = `${KOTLIN}abstract class Base(val id: String) {
      fun spec() = Tool(name = id, inputSchema = Tool.Input(buildJsonObject {\n${'put("k", "v")\n'.repeat(400)}}))\n}\n`;
    expect(await namesIn({ 'M.kt': text + heirs.join('') })).toEqual(complete('a', 'b', 'c'));
  });

  test('a builder block fills an object of the project', async () => {
    const text = `${KOTLIN}class Spec {\n  var name = ""\n}
fun Server.tool(title: String = "", block: Spec.() -> Unit) {\n  val spec = Spec().apply(block)\n  addTool(spec.name, title) { }\n}
fun main() {\n  server.tool { name = "one" }\n  with(server) { tool { name = "two" } }\n}\n`;
    expect(await namesIn({ 'M.kt': text })).toEqual(complete('one', 'two'));
  });

  test('enum entries, maps and properties give tools', async () => {
    const text = `${KOTLIN}enum class E(val id: String) {\n  A("one"), B("two")\n}
class Holder {\n  val tool = Tool(name = "four", inputSchema = Tool.Input())\n}
fun main() {\n  E.entries.forEach { server.addTool(it.id, "") { } }
  mapOf("three" to 1).forEach { (name, _) -> server.addTool(name, "") { } }\n}\n`;
    expect(await namesIn({ 'M.kt': text })).toEqual(complete('four', 'one', 'three', 'two'));
  });

  test('a hand-written server is read', async () => {
    const text = `fun handle(method: String) = when (method) {
  "tools/list" -> buildJsonObject { putJsonArray("tools") { addJsonObject { put("name", "one"); putJsonObject("inputSchema") {} } } }
  else -> null\n}\n`;
    expect(await namesIn({ 'M.kt': text })).toEqual(complete('one'));
  });
});

describe('bad input', () => {
  test.each([
    ['T.cs', `${CSHARP}class T {\n  [McpServerTool(Name = "one")] void Run() {}\n}\n`],
    ['T.java', 'package a;\nclass T {\n  @McpTool(name = "one") void run() {}\n}\n'],
    ['T.kt', `${KOTLIN}fun main() {\n  server.addTool("one", "") { }\n}\n`],
  ])('%s reads the same with a BOM and CRLF', async (file, text) => {
    expect(await namesIn({ [file]: `\uFEFF${text.replaceAll('\n', '\r\n')}` })).toEqual(complete('one'));
  });

  test('Kotlin that makes the lexer read the file again for every token is given up as a gap', async () => {
    const { gaps } = summarise(await extractFiles({ 'M.kt': `addTool ${'{ val '.repeat(4000)}` }));
    expect(gaps).toEqual(['limit M.kt:1']);
  });

  test('classes that inherit from each other end', async () => {
    const text = `${JAVA}class A extends B { A() { this(); } Tool t() { return new Tool(N, "", ""); } } class B extends A {}`;
    expect((await namesIn({ 'A.java': text })).extraction).toBe('partial');
  });

  test('a syntax error that swallows a tool is a gap', async () => {
    const text = `${CSHARP}class T { [McpServerTool] void One() {} [McpServerTool(Name = ] void ( }`;
    expect((await namesIn({ 'T.cs': text })).extraction).toBe('partial');
  });
});
