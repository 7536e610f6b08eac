import type { Command } from 'commander';
import { counted } from '../../explain/count.ts';
import { say } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('merge')
    .summary('join the catalogs of a sharded crawl')
    .description('Copy the sources and records of other catalogs into one. Overrides are not copied.')
    .argument('<catalog...>', 'the catalogs to copy from')
    .option('--catalog <dir>', 'the catalog to copy into, which is made if need be', 'catalog')
    .option('--shard <i/n>', 'take only that share, from a copy of the catalog that crawled it')
    .addHelpText(
      'after',
      `
Examples:
  mcp-risk merge team-a team-b --catalog all
  for i in 1 2 3 4; do mcp-risk merge shard-$i --shard $i/4; done`,
    )
    .action(async (folders: string[], { catalog, shard }: { catalog: string; shard?: string }) => {
      const { parseShard } = await import('../../model/shard.ts');
      const { mergeCatalogs } = await import('../../pipeline/merge.ts');
      const share = shard === undefined ? undefined : parseShard(shard);
      const { sources, changed } = await mergeCatalogs(catalog, folders, share);
      say(`Merged ${counted(sources, 'source')} into ${catalog}; ${changed} changed.`);
    });
}
