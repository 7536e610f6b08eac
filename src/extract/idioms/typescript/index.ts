import type { Idiom } from '../idiom.ts';
import { addTool } from './add-tool.ts';
import { requestHandler } from './request-handler.ts';
import { sdkCall } from './sdk-call.ts';

export const typescriptIdioms: Idiom[] = [sdkCall, addTool, requestHandler];
