import type { Command } from 'commander';
import { printJson } from '../terminal.ts';

export function register(program: Command): void {
  program
    .command('scan')
    .argument('<target...>')
    .option('--json')
    .action(async (targets: string[]) => {
      const { scanTargets } = await import('../../pipeline/scan.ts');
      const { toPublicScan } = await import('../../model/public.ts');
      for await (const result of scanTargets(targets)) {
        printJson(toPublicScan(result));
        if ('error' in result) process.exitCode = 2;
      }
    });
}
