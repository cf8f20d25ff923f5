import type { Rule } from '../rule';
import { badFrontmatter } from './badFrontmatter';
import { deadLink } from './deadLink';
import { missingPath } from './missingPath';
import { unindexedNote } from './unindexedNote';

export const structureRules: readonly Rule[] = [deadLink, unindexedNote, badFrontmatter, missingPath];
