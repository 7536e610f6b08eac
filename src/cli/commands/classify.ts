import type { Command } from 'commander';
import { counted } from '../../explain/count.ts';
import { plain, say, showProgress } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('classify')
    .summary('assess a whole catalog again')
    .description('Assess every server in a catalog again, from its saved facts. Uses no network.')
    .option('--catalog <dir>', 'the catalog', 'catalog')
    .addHelpText('after', '\nExample:\n  mcp-risk classify --catalog mine')
    .action(async ({ catalog }: { catalog: string }) => {
      const { classifyCatalog } = await import('../../pipeline/classify.ts');
      const { servers, tools, changed, stale, errors } = await classifyCatalog(catalog, (done, total) =>
        showProgress(`Classified ${done} of ${total}`),
      );
      for (const { file, tool, fingerprint } of stale) {
        const cause = fingerprint ? `has changed; its fingerprint is now ${fingerprint}` : 'is no longer a tool';
        say(plain(`${file}: the correction is stale: ${tool} ${cause}.`));
      }
      for (const error of errors) say(`mcp-risk: ${error}`);
      say(
        `Classified ${counted(tools, 'tool')} of ${counted(servers, 'server')}; ${counted(changed, 'record')} changed.`,
      );
      if (errors.length > 0) process.exitCode = 2;
    });
}
