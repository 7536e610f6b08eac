import { ensureCompiled } from './checkout/ensure-compiled.mjs';

await ensureCompiled();
