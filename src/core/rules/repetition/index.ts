import type { Rule } from '../rule';
import { alreadyPromoted } from './alreadyPromoted';
import { duplicate } from './duplicate';

export const repetitionRules: readonly Rule[] = [duplicate, alreadyPromoted];
