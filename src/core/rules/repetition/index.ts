import type { Rule } from '../rule';

export const repetitionRules: readonly Rule[] = [];
