import { ensureCompiled } from './checkout/ensure-compiled.mjs';

ensureCompiled();
