import * as l10n from '@vscode/l10n';
import { parseDocument } from '../../document/document';
import type { Host } from '../../host';
import { displayPath, expandHome, isInside, isSamePath, pathKey } from '../../paths';
import { describeUnreadable, type TextFile } from '../../text/textFile';
import type { LoadedFile, OnDemandFile, SkippedFile } from '../agent';
import type { Exclusion } from './excludes';
import { isImportable, mentionsOf, type Mention } from './imports';
import { hasTextExtension, isMeantAsFile } from './importTargets';
import type { JsonFile } from './jsonFile';
import { MAX_IMPORT_HOPS } from './limits';
import { approvesExternalImports, readProjectList } from './projectList';
import { readLeniently, walkFiles } from './reading';
import type { Workplace } from './repository';
import { pathsOfRule } from './rulePaths';
import { lastLineOf, strippedText } from './visibleText';

/** Managed files cannot be excluded, and user files import from anywhere. */
export type Scope = 'managed' | 'user' | 'project';

/** Why a file does not load. */
export type Barrier = Pick<SkippedFile, 'cause' | 'reason' | 'by'>;

/** How a file was reached. */
interface Route {
  readonly scope: Scope;
  readonly isRule: boolean;
  readonly hops: number;
  readonly importer?: Required<Pick<SkippedFile, 'by' | 'span'>>;
}

/** Equal for all the names of one file. */
export function identityOf(host: Host, path: string): string {
  return pathKey(host, host.realPath(path) ?? path);
}

/** Loads instruction files one after another, each once and followed by its imports. */
export class InstructionLoader {
  readonly files: LoadedFile[] = [];
  readonly onDemand: OnDemandFile[] = [];
  /** Some of these may arrive another way. */
  readonly passedOver: SkippedFile[] = [];
  /** Read only when an approval is needed, since it can be many megabytes. */
  projectList: JsonFile | undefined;
  private readonly taken: Set<string>;

  /** Nothing is loaded that leads to one of the real paths in `ignored`. */
  constructor(
    private readonly host: Host, private readonly workplace: Workplace, private readonly exclusions: readonly Exclusion[], ignored: readonly string[] = [],
  ) {
    this.taken = new Set(ignored.map((path) => pathKey(host, path)));
  }

  /** Notes a file that does not load, if there is such a file. */
  skip(path: string, barrier: Barrier): void {
    if (this.exists(path)) this.passedOver.push({ path, ...barrier });
  }

  /** A project's file has text that has not loaded yet. */
  wouldAdd(path: string): boolean {
    return this.host.stat(path)?.kind === 'file' && !this.taken.has(identityOf(this.host, path)) && !('cause' in this.open(path, 'project'));
  }

  load(path: string, scope: Scope): void {
    if (this.exists(path)) this.take(path, { scope, isRule: false, hops: 0 });
  }

  loadRules(folder: string, scope: Scope): void {
    const { files, locked } = walkFiles(this.host, folder);
    for (const path of locked) this.passedOver.push({ path, cause: 'unreadable', reason: describeUnreadable({ failure: 'denied' }) });
    for (const path of files) {
      const real = this.host.realPath(path) ?? path;
      const exclusion = real === path ? undefined : this.exclusionOf(path, scope);
      if (!path.endsWith('.md')) {
        const reason = l10n.t('Only rule files that end in .md are read. Rename it.');
        if (/\.(?:md[cx]?|markdown|txt)$/i.test(path)) this.skip(path, { cause: 'not-read', reason });
      } else if (exclusion) {
        this.passedOver.push({ path, ...exclusion });
      } else if (!isSamePath(this.host, real, path) && this.needsApproval(real, scope)) {
        const reason = l10n.t('It is a link that leads outside the working directory. Approve external imports in Claude Code.');
        this.skip(path, { cause: 'import-unapproved', reason });
      } else {
        this.take(real, { scope, isRule: true, hops: 0 });
      }
    }
  }

  private take(path: string, route: Route): void {
    const identity = identityOf(this.host, path);
    if (this.taken.has(identity)) return;
    const file = this.open(path, route.scope);
    if ('cause' in file) return void this.passedOver.push({ path, ...file, ...route.importer });
    this.taken.add(identity);
    const globs = route.isRule ? pathsOfRule(file.text) : [];
    if (globs.length > 0) this.onDemand.push({ path, role: 'instructions', reason: l10n.t('when it reads {0}', globs.join(', ')) });
    else this.files.push({ ...file.loaded, ...route.importer && { importedBy: route.importer.by } });
    if (!file.text.includes('@')) return;
    const folder = this.host.path.dirname(this.host.realPath(path) ?? path);
    for (const mention of mentionsOf(parseDocument(file.text, file.hasBom))) this.follow(mention, path, folder, route);
  }

  private exclusionOf(path: string, scope: Scope): Barrier | undefined {
    const exclusion = scope === 'managed' ? undefined : this.exclusions.find(({ matches }) => matches(path));
    if (!exclusion) return undefined;
    const reason = l10n.t('It matches "{0}" of claudeMdExcludes in {1}.', exclusion.pattern, displayPath(this.host, exclusion.source));
    return { cause: 'excluded', reason };
  }

  private open(path: string, scope: Scope): (TextFile & { loaded: LoadedFile }) | Barrier {
    const exclusion = this.exclusionOf(path, scope);
    if (exclusion) return exclusion;
    const file = readLeniently(this.host, path);
    if ('failure' in file) return { cause: 'unreadable', reason: describeUnreadable(file) };
    const visible = strippedText(file);
    const { text } = visible;
    if (text === '') return { cause: 'empty', reason: l10n.t('It is empty, or holds only frontmatter and comments.') };
    return { ...file, loaded: { path, role: 'instructions', text, truncated: false, lastLoadedLine: lastLineOf(file, visible, text) } };
  }

  private follow(mention: Mention, by: string, folder: string, route: Route): void {
    const { target, start, end } = mention;
    // On Windows, merely looking at a network path that a repository names would send the person's credentials there.
    if (target === '' || target.includes('\0') || (this.host.platform === 'win32' && target.startsWith('//'))) return;
    const path = this.host.path.resolve(folder, expandHome(this.host, target));
    const kind = this.host.stat(path)?.kind;
    const isImport = kind === 'file' || (isImportable(target) && (isMeantAsFile(this.host, folder, target) || (kind && target.includes('/'))));
    if (!isImport) return;
    const next = { ...route, hops: route.hops + 1, importer: { by, span: { start, end } } };
    const barrier = this.barrierTo(path, mention, next);
    if (barrier) this.passedOver.push({ path, ...barrier, ...next.importer });
    else this.take(path, next);
  }

  private barrierTo(path: string, { target, isSpoiled }: Mention, { hops, scope }: Route): Barrier | undefined {
    const kind = this.host.stat(path)?.kind;
    if (!kind) {
      const reason = /\.md[^\w/.-]/.test(target)
        ? l10n.t('The text after the file name is read as part of it. Put a space after the name.')
        : l10n.t('There is no such file. Correct the path, which is relative to the file that imports it.');
      return { cause: 'import-missing', reason };
    }
    const unsupported = (reason: string): Barrier => ({ cause: 'import-unsupported', reason });
    if (!isImportable(target)) return unsupported(l10n.t('An import cannot begin with this character. Write ./ before the name.'));
    if (kind === 'directory') return unsupported(l10n.t('A folder cannot be imported. Import each file by name.'));
    if (!hasTextExtension(this.host, path)) return unsupported(l10n.t('Files of this type are not imported. Use a .md or .txt file.'));
    if (isSpoiled) return unsupported(l10n.t('Only a .md file can have punctuation straight after its name. Put a space after the name.'));
    if (hops > MAX_IMPORT_HOPS) {
      return { cause: 'import-too-deep', reason: l10n.t('Imports stop after {0} hops. Import it from a file nearer the top.', MAX_IMPORT_HOPS) };
    }
    if (!this.needsApproval(path, scope) && !this.needsApproval(this.host.realPath(path) ?? path, scope)) return undefined;
    return { cause: 'import-unapproved', reason: l10n.t('It lies outside the working directory. Approve external imports in Claude Code, or move it inside.') };
  }

  private needsApproval(path: string, scope: Scope): boolean {
    if (scope === 'user' || isInside(this.host, this.workplace.folder, path)) return false;
    this.projectList ??= readProjectList(this.host);
    return !approvesExternalImports(this.host, this.projectList, this.workplace);
  }

  private exists(path: string): boolean {
    return this.host.stat(path) !== undefined || this.host.readLink(path) !== undefined;
  }
}
