import * as l10n from '@vscode/l10n';
import { allAgents } from '../agents';
import { claudeCode } from '../agents/claudeCode';
import { importFor, importsOf } from '../agents/claudeCode/imports';
import { pathsOfRule } from '../agents/claudeCode/rulePaths';
import { lineAt, parseDocument, type Document } from '../document/document';
import { isDefinition, linksOf } from '../document/inline';
import { sectionsOf, type Section } from '../document/structure';
import type { Host } from '../host';
import { displayPath, isInside, isSameFile, isSamePath, landingPath } from '../paths';
import { ruleGlobs } from '../promote/ruleGlobs';
import { ruleFileSegments } from '../promote/target';
import { qualifiersAt } from '../prose/qualifiers';
import { Refusal } from '../refusal';
import { instructionFolderOf } from '../store/instructionFiles';
import { contains, textOf } from '../text/span';
import { lineEndingOf } from '../text/textFile';
import { Draft } from './draft';
import type { Plan } from './plan';
import { relinkEdits } from './relink';
import { applyEdits, replaceSpan, type TextEdit } from './textEdit';

/** The section around `offset` of the CLAUDE.md at `path`, and the rule file that it is to become. */
export interface SectionMove {
  readonly path: string;
  readonly offset: number;
  /** The file's name below `.claude/rules/`. */
  readonly name: string;
  /** The rule loads when the agent reads a file that matches one of these. They count from the project. */
  readonly globs: readonly string[];
}

const MAX_GLOBS = 5;
const MAX_NAME_LENGTH = 40;
const MAX_WORDS_TRIED = 200;
const PATH_LIKE = /(?<![\w./*:@~-])[\p{L}\d_.*-]{1,80}(?:\/[\p{L}\d_.*-]{0,80}){1,8}|(?<![\w./*-])\*\.\w{1,10}/gu;

/** The sections that can move, which is all but a title that spans the whole file. */
export function movableSectionsOf(document: Document): Section[] {
  return sectionsOf(document).filter((section, order, all) => order > 0 || all.length === 1 || section.end < document.text.length);
}

function rulesFolderOf(host: Host, path: string): string {
  if (isSamePath(host, path, claudeCode.userFile(host))) return host.path.join(host.path.dirname(path), 'rules');
  return host.path.join(projectOf(host, path), '.claude', 'rules');
}

function projectOf(host: Host, path: string): string {
  return instructionFolderOf(host, path) ?? host.path.dirname(path);
}

function freeNameFor(host: Host, rulesFolder: string, title: string): string {
  const words = title.normalize('NFC').toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['section'];
  const stem = [...words.join('-')].slice(0, MAX_NAME_LENGTH).join('').replace(/-$/, '');
  let name = stem;
  for (let number = 2; host.stat(host.path.join(rulesFolder, `${name}.md`)); number++) name = `${stem}-${number}`;
  return name;
}

/** A glob as written, or the folder of the project that a path names or lies in. */
function globFor(host: Host, project: string, word: string): string | undefined {
  const path = word.replace(/^\.\//, '').replace(/[./]$/, '');
  if (/^\*\.\w+$/.test(path)) return `**/${path}`;
  const [first = ''] = path.split('/');
  const kindOf = (relative: string): string | undefined => host.stat(host.path.join(project, relative))?.kind;
  if (path.split('/').includes('..') || first === '' || first === '.') return undefined;
  if (path.includes('*')) return first === '**' || kindOf(first) === 'directory' ? path : undefined;
  const kind = kindOf(path);
  if (kind === 'directory') return `${path}/**`;
  return kind === 'file' && path.includes('/') ? `${path.slice(0, path.lastIndexOf('/'))}/**` : undefined;
}

/** A name from the heading, and globs from the paths that the section mentions. There may be no globs. */
export function suggestSectionMove(host: Host, path: string, document: Document, offset: number): SectionMove | undefined {
  const section = movableSectionsOf(document).findLast(({ start, end }) => start <= offset && (offset < end || end === document.text.length));
  if (!section) return undefined;
  const words = [...new Set(textOf(document.text, section).match(PATH_LIKE))].slice(0, MAX_WORDS_TRIED);
  const found = [...new Set(words.flatMap((word) => globFor(host, projectOf(host, path), word) ?? []))];
  const widest = found.filter((glob) => !found.some((other) => other !== glob && other.endsWith('/**') && glob.startsWith(other.slice(0, -2))));
  return { path, offset: section.start, name: freeNameFor(host, rulesFolderOf(host, path), section.title), globs: widest.slice(0, MAX_GLOBS) };
}

function reimportEdits(host: Host, document: Document, section: Section, fromPath: string, toPath: string): TextEdit[] {
  const folder = host.path.dirname(landingPath(host, fromPath));
  return importsOf(document).filter((found) => contains(section, found) && !/^[~/]/.test(found.target)).flatMap((found) => {
    const path = host.path.join(folder, found.target);
    return host.stat(path)?.kind === 'file' ? [replaceSpan(found, importFor(host, toPath, path))] : [];
  });
}

/** Copies of the definitions elsewhere in the file that the section's `[text][label]` links rest on. */
function definitionsFor(host: Host, document: Document, section: Section, fromPath: string, toPath: string): string[] {
  const words = textOf(document.text, section).toLowerCase();
  return linksOf(document).filter((link) => !contains(section, link) && isDefinition(document, link) && words.includes(`][${link.label.toLowerCase()}]`))
    .map((link) => applyEdits(document.text.slice(0, link.end), relinkEdits(host, document, fromPath, toPath, link)).slice(link.start));
}

/** A heading above the section that forbids or limits it comes along. */
function ruleTextOf(host: Host, document: Document, section: Section, { path, globs }: SectionMove, rulePath: string): string {
  const edits = [...relinkEdits(host, document, path, rulePath, section), ...reimportEdits(host, document, section, path, rulePath)];
  const body = applyEdits(document.text.slice(0, section.end), edits).slice(section.start).trimEnd();
  const lineEnding = lineEndingOf(document.text);
  const qualifying = qualifiersAt(document, section.heading.contentStart).flatMap(({ start }) => [lineAt(document, start).text, '']);
  const definitions = definitionsFor(host, document, section, path, rulePath);
  return ['---', 'paths:', ...globs.map((glob) => `  - ${JSON.stringify(glob)}`), '---', '', ...qualifying, body, '', ...definitions, ...definitions.length > 0 ? [''] : []].join(lineEnding);
}

/** Tries the plan on the model. Answers with what the person must know first. */
function cautionsOf(draft: Draft, path: string, rulePath: string): string[] {
  const { host } = draft;
  const project = projectOf(host, path);
  const isFile = (wanted: string) => (file: { path: string }): boolean => isSameFile(host, file.path, wanted);
  const { onDemand, skipped } = claudeCode.loadContext(draft.preview(), project);
  if (!onDemand.some(isFile(rulePath))) {
    throw new Refusal(l10n.t('Nothing was moved, because {0} would never load. {1}', displayPath(host, rulePath), skipped.find(isFile(rulePath))?.reason ?? '').trim());
  }
  const realRule = landingPath(host, rulePath);
  return [
    ...allAgents.filter((agent) => agent !== claudeCode && agent.loadContext(host, project).files.some(isFile(path)))
      .map(({ name }) => l10n.t('{0} reads this file too, and will no longer see the section.', name)),
    ...isInside(host, landingPath(host, project), realRule) ? [] : [l10n.t('The rule is written outside the project, to {0}.', displayPath(host, realRule))],
  ];
}

export function planMoveSection(host: Host, move: SectionMove): Plan {
  const draft = new Draft(host);
  const document = draft.document(move.path);
  const section = movableSectionsOf(document).findLast(({ start, end }) => start <= move.offset && move.offset < end);
  if (!section) throw new Refusal(l10n.t('There is no section here. Put the cursor under the heading that is to move.'));
  const rulePath = host.path.join(rulesFolderOf(host, move.path), ...ruleFileSegments(move.name));
  if (draft.bytes(rulePath)) throw new Refusal(l10n.t('{0} already exists. Choose another name.', displayPath(host, rulePath)));
  const globs = ruleGlobs(host, projectOf(host, move.path), move.globs);
  const text = ruleTextOf(host, document, section, { ...move, globs }, rulePath);
  if (pathsOfRule(text).length === 0) throw new Refusal(l10n.t('Name the files that the section is about, such as src/**/*.ts.'));

  draft.write(rulePath, new TextEncoder().encode(text));
  const isLast = section.end === document.text.length;
  const lastKept = document.lines.findLast(({ end, kind }) => end < section.start && kind !== 'blank');
  const start = isLast ? document.lines[lastKept?.number ?? 0]?.start ?? 0 : section.start;
  draft.edit(move.path, [replaceSpan({ start, end: section.end }, '')], { needs: [rulePath] });
  return draft.finish(l10n.t('Move "{0}" to a rule file', section.title), {
    cautions: cautionsOf(draft, move.path, rulePath),
    notices: [
      l10n.t('The section now loads only when Claude Code reads a file that matches {0}.', globs.join(', ')),
      ...importsOf(parseDocument(text)).length > 0 ? [l10n.t('Files that it imports still load at start.')] : [],
    ],
  });
}
