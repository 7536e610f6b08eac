import { installMissing } from './install.mjs';

try {
  installMissing();
  // Imported only now: the compiler needs packages that the first step may have had to install.
  await (await import('./compile.mjs')).compile();
} catch (error) {
  console.error(`mcp-risk: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
