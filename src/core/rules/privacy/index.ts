import type { Rule } from '../rule';
import { personalData } from './personalData';
import { secret } from './secret';

export const privacyRules: readonly Rule[] = [secret, personalData];
