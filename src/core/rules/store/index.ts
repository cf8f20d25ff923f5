import type { Rule } from '../rule';
import { sharedStore } from './sharedStore';
import { strandedStore } from './strandedStore';
import { unreadable } from './unreadable';

export const storeRules: readonly Rule[] = [strandedStore, sharedStore, unreadable];
