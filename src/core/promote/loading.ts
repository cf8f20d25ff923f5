import { agents } from '../agents';
import type { AgentContext, LoadedFile } from '../agents/agent';
import { parseDocument } from '../document/document';
import type { Draft } from '../edits/draft';
import type { Host } from '../host';
import { memoize } from '../memoize';
import { isSameFile } from '../paths';
import type { AgentId } from '../store/store';
import { statesRule, type PlaceTest } from './sameRule';
import { instructionFilesBelow } from './subfolders';

const loadedDocumentOf = memoize(({ text }: LoadedFile) => parseDocument(text.replace(/^\ufeff/, '')));

/** What the agents load from one state of the disk. Each answer is worked out once. */
export class Loading {
  private readonly contexts = new Map<string, AgentContext>();
  private readonly walks = new Map<string, readonly string[]>();

  /** An instruction file may import the memory that a rule is about to leave. Such a file does not count as stating the rule. */
  constructor(readonly host: Host, private readonly isSource: (path: string) => boolean = () => false) {}

  /** The same questions, asked of the disk as a draft leaves it. */
  after(draft: Draft): Loading {
    return new Loading(draft.preview(), this.isSource);
  }

  context(agent: AgentId, folder: string): AgentContext {
    const key = `${agent} ${folder}`;
    const context = this.contexts.get(key) ?? agents[agent].loadContext(this.host, folder);
    this.contexts.set(key, context);
    return context;
  }

  instructionFilesBelow(folder: string): readonly string[] {
    const files = this.walks.get(folder) ?? instructionFilesBelow(this.host, folder);
    this.walks.set(folder, files);
    return files;
  }

  /** The instruction files whose loaded part states the whole rule. */
  filesStating(agent: AgentId, folder: string, rule: string, counts?: PlaceTest): string[] {
    return this.context(agent, folder).files
      .filter((file) => file.role === 'instructions' && !this.isSource(file.path) && statesRule(loadedDocumentOf(file), rule, counts))
      .map(({ path }) => path);
  }

  loaded(agent: AgentId, folder: string, path: string): LoadedFile | undefined {
    return this.context(agent, folder).files.find((file) => isSameFile(this.host, file.path, path));
  }

  isOnDemand(agent: AgentId, folder: string, path: string): boolean {
    return this.context(agent, folder).onDemand.some((file) => file.role === 'instructions' && isSameFile(this.host, file.path, path));
  }

  /** The agent's own account of why a file does not load, where it gives one. */
  whySkipped(agent: AgentId, folder: string, path: string): string | undefined {
    return this.context(agent, folder).skipped.findLast((file) => isSameFile(this.host, file.path, path))?.reason;
  }
}

/** Promotion only adds lines, so every line that loaded must still be there, in order. */
function keepsEveryLine(before: string, after: string): boolean {
  const linesOf = (text: string): string[] => text.split(/[\r\n]/).map((line) => line.trim()).filter((line) => line !== '');
  const wanted = linesOf(before);
  return linesOf(after).reduce((found, line) => found + Number(line === wanted[found]), 0) === wanted.length;
}

/** The files of which something loaded before and does not load after. */
export function lostFiles(before: Loading, after: Loading, agent: AgentId, folder: string): LoadedFile[] {
  return before.context(agent, folder).files.filter((file) => {
    const now = after.context(agent, folder).files.filter(({ path }) => path === file.path || isSameFile(after.host, path, file.path));
    return !now.some(({ text }) => text === file.text || keepsEveryLine(file.text, text));
  });
}
