import type { Rule } from '../rule';
import { deadImport } from './deadImport';
import { hiddenInstructions } from './hiddenInstructions';
import { localFileTracked } from './localFileTracked';

export const instructionRules: readonly Rule[] = [deadImport, hiddenInstructions, localFileTracked];
