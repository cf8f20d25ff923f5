import type { Rule } from '../rule';
import { longIndexEntry } from './longIndexEntry';
import { longInstructions } from './longInstructions';
import { nearLimit } from './nearLimit';
import { notLoaded } from './notLoaded';
import { over25kb } from './over25kb';

export const budgetRules: readonly Rule[] = [notLoaded, over25kb, nearLimit, longIndexEntry, longInstructions];
