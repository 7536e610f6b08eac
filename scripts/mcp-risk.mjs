#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

// @ts-expect-error Node 22.1 and later have this, and our types are those of Node 20.
module.enableCompileCache?.();

// The package leaves this folder out, so an install only ever reads dist/.
if (existsSync(new URL('checkout/', import.meta.url))) {
  const { ensureCompiled } = await import('./checkout/ensure-compiled.mjs');
  ensureCompiled();
}
await import(new URL('../dist/cli.js', import.meta.url).href);
