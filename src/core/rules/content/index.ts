import type { Rule } from '../rule';
import { promotableRule } from './promotableRule';
import { staleState } from './staleState';

export const contentRules: readonly Rule[] = [promotableRule, staleState];
