import { type Command, InvalidArgumentError } from 'commander';
import { plain, print } from '../terminal.ts';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export function register(program: Command): void {
  program
    .command('serve')
    .summary('serve a built site on this machine')
    .description('Serve a built site on this machine only.')
    .option('--out <dir>', 'the folder that "build" wrote', 'site')
    .option('--port <n>', 'the port; 0 takes any free one (default: 4321, or another if that is in use)', parsePort)
    .addHelpText(
      'after',
      `
Examples:
  mcp-risk serve
  mcp-risk serve --out public --port 8080`,
    )
    .action(async ({ out, port }: { out: string; port?: number }) => {
      const { serveSite } = await import('../../site/build/serve.ts');
      const { url } = await serveSite(out, port);
      print(`Serving ${plain(out)} at ${url}`);
    });
}
