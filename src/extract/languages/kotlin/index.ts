import type { Language } from '../language.ts';
import { JVM_SDK, jvmNames } from '../managed/jvm.ts';
import { lowerFile } from './declarations.ts';
import { functions, methods } from './library.ts';

export const kotlin: Language = {
  name: 'kotlin',
  // Gradle's build scripts are not the server.
  extensions: /\.kt$|(?<!\.gradle)\.kts$/,
  grammar: () => 'kotlin',
  lower: lowerFile,
  ...jvmNames,
  implicitSelf: true,
  extensionFunctions: true,
  functions,
  methods,
  sdk: JVM_SDK,
};
