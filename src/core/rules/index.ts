import { budgetRules } from './budget';
import { contentRules } from './content';
import { ephemeralRules } from './ephemeral';
import { instructionRules } from './instructions';
import { privacyRules } from './privacy';
import { repetitionRules } from './repetition';
import type { Rule } from './rule';
import { storeRules } from './store';
import { structureRules } from './structure';

export const allRules: readonly Rule[] = [
  ...ephemeralRules, ...budgetRules, ...structureRules, ...instructionRules, ...privacyRules, ...contentRules, ...repetitionRules, ...storeRules,
];
