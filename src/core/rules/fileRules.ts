import { budgetRules } from './budget';
import { promotableRule } from './content/promotableRule';
import { staleState } from './content/staleState';
import { ephemeralRules } from './ephemeral';
import { privacyRules } from './privacy';
import type { Rule } from './rule';
import { badFrontmatter } from './structure/badFrontmatter';

/** The rules with a `checkFile`. The hook sees one file, and starts sooner without the code of the others. */
export const fileRules: readonly Rule[] = [...ephemeralRules, ...budgetRules, badFrontmatter, ...privacyRules, promotableRule, staleState];
