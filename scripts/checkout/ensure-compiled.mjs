import { isCompiled } from './stamp.mjs';

const EXIT_CANNOT_RUN = 2;

/**
 * Installs what is missing and compiles what has changed, or exits saying why it could not.
 * @returns {Promise<void>}
 */
export async function ensureCompiled() {
  if (isCompiled()) return;
  try {
    // One after the other: the compiler imports packages that the first step may have to install.
    (await import('./install.mjs')).installMissing();
    await (await import('./compile.mjs')).compile();
  } catch (error) {
    console.error(`mcp-risk: ${error instanceof Error ? error.message : error}`);
    process.exit(EXIT_CANNOT_RUN);
  }
}
