import type { Rule } from '../rule';
import { contradiction } from './contradiction';
import { promotableRule } from './promotableRule';
import { staleState } from './staleState';

export const contentRules: readonly Rule[] = [promotableRule, staleState, contradiction];
