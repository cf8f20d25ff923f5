import js from '@eslint/js';
import regexp from 'eslint-plugin-regexp';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbid = (files, ...patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
const folders = (...names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/`, message: 'This breaks the layering in docs/architecture.md.' });
const editorApi = { regex: '^vscode$', message: 'Only src/editor may use the editor API.' };
const nodeApi = { regex: '^node:', message: 'The core is pure: go through Host.' };
const parsers = { regex: '^(gray-matter|remark-parse|unified)$', message: 'Only core/document parses Markdown.' };

export default defineConfig(
  { ignores: ['dist', '.cache', 'test/fixtures'] },
  js.configs.recommended,
  {
    plugins: { regexp },
    rules: {
      eqeqeq: 'error',
      'no-irregular-whitespace': ['error', { skipStrings: true, skipRegExps: true, skipTemplates: true }],
      'prefer-const': 'error',
    },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.strict],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'regexp/no-super-linear-backtracking': 'error',
      'regexp/no-super-linear-move': 'error',
    },
  },
  forbid(['src/core/**'], editorApi, nodeApi, parsers, folders('node', 'editor', 'cli')),
  forbid(['src/core/document/**'], editorApi, nodeApi, folders('node', 'editor', 'cli')),
  { files: ['src/core/**'], rules: { 'no-restricted-globals': ['error', 'process', 'Buffer'] } },
  forbid(['src/node/**'], editorApi, parsers, folders('editor', 'cli')),
  forbid(['src/cli/**'], editorApi, parsers, folders('editor')),
  forbid(['src/editor/**'], parsers, folders('cli')),
);
