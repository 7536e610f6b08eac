import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../model/errors.ts';
import { endProgress, say } from './terminal.ts';

const EXIT_BAD_INPUT = 2;
const EXIT_INTERRUPTED = 130;

const program = new Command('mcp-risk')
  .description('Read the tools of MCP servers from source, rate their risk, and write policies for them.')
  .version(manifest.version)
  .showSuggestionAfterError()
  .showHelpAfterError('Run with --help for usage.')
  .exitOverride()
  .addHelpText(
    'after',
    `
Examples:
  mcp-risk scan ./my-server                          What can its tools do?
  mcp-risk policy ./my-server --format claude-code   A policy to paste into your client
  mcp-risk audit                                     Check the servers that your clients use
  mcp-risk crawl owner/repo && mcp-risk build        Your own catalog, as a site

Exit status: 0 done; 1 a gate failed (--fail-on, --check); 2 bad usage or unreadable input.`,
  );

for (const name of ['scan', 'policy', 'audit', 'lock', 'crawl', 'discover', 'classify', 'merge', 'build', 'serve']) {
  await import(`./commands/${name}.ts`).then(
    (command) => command.register(program),
    (error) => {
      if (process.argv[2] === name) throw error;
    },
  );
}

// A reader such as `head` may leave early; that is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});
// Exiting this way runs the `exit` handlers, which remove temporary files and locks.
process.on('SIGINT', () => {
  endProgress();
  process.exit(EXIT_INTERRUPTED);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else {
    const expected = error instanceof InputError || (error instanceof Error && 'syscall' in error);
    say(`mcp-risk: ${expected ? error.message : error instanceof Error ? error.stack : String(error)}`);
    process.exitCode = EXIT_BAD_INPUT;
  }
}
