import type { Idiom } from '../idiom.ts';
import { attribute } from './attribute.ts';
import { builder } from './builder.ts';
import { laravel } from './laravel.ts';
import { requestHandler } from './request-handler.ts';
import { toolClass } from './tool-class.ts';

/** `laravel` takes its servers' `addTool` before `builder` can. */
export const phpIdioms: Idiom[] = [attribute, laravel, builder, requestHandler, toolClass];
