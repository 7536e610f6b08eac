import type { Command } from 'commander';
import { addReportOptions, type ReportOptions } from '../output/report-options.ts';

export function register(program: Command): void {
  const command = program
    .command('scan')
    .summary('list the tools of a server and rate their risk')
    .description('List the tools of a server and rate their risk. Runs none of its code and writes nothing.')
    .argument('<target...>', 'a source folder or file, a saved tools/list result, or a catalog id');
  addReportOptions(command, 'print one line of JSON for each target')
    .addHelpText(
      'after',
      `
Examples:
  mcp-risk scan ./my-server
  mcp-risk scan tools.json --json
  mcp-risk scan . --fail-on critical --sarif > mcp-risk.sarif`,
    )
    .action(async (targets: string[], options: ReportOptions) => {
      const { runScan } = await import('../output/run-scan.ts');
      process.exitCode = await runScan(targets, options);
    });
}
