import type { Host } from '../../host';
import type { Steps } from '../../steps';
import { readHead } from './reading';
import { slugOf } from './storeLocation';

/** A transcript can be hundreds of megabytes. The folder is nearly always in the first few lines, unless a long paste comes first. */
const HEAD_BYTES = [4 * 1024, 64 * 1024, 1024 * 1024];
const TRANSCRIPTS_IN_ALL = 600;
const TRANSCRIPTS_PER_FOLDER = { least: 2, most: 100 };
/** Quotes inside JSON strings are escaped, so this matches keys only. */
const WORKING_FOLDER = /"cwd": ?("(?:[^"\\\n]|\\["\\/bfnrt]|\\u[\da-fA-F]{4}){1,4096}")/g;

function workingFoldersIn(head: string): string[] {
  return [...head.matchAll(WORKING_FOLDER)].flatMap(([, literal = '']) => {
    try {
      return [JSON.parse(literal) as string];
    } catch {
      return [];
    }
  });
}

function startingFolderOf(host: Host, transcript: string, slug: string, headSizes: readonly number[]): string | undefined {
  for (const bytes of headSizes) {
    const folders = workingFoldersIn(readHead(host, transcript, bytes));
    if (folders.length > 0) return folders.find((folder) => slugOf(folder) === slug) ?? folders[0];
    if ((host.stat(transcript)?.bytes ?? 0) <= bytes) break;
  }
  return undefined;
}

/** The folders in which the sessions filed under these `projects/` folders were started, from a bounded sample of transcripts. */
export function* startingFoldersIn(host: Host, sessionFolders: readonly string[]): Steps<string[]> {
  const { least, most } = TRANSCRIPTS_PER_FOLDER;
  const share = Math.min(most, Math.max(least, Math.floor(TRANSCRIPTS_IN_ALL / sessionFolders.length)));
  const folders: string[] = [];
  for (const sessionFolder of sessionFolders) {
    const transcripts = (host.list(sessionFolder) ?? []).filter(({ name, kind }) => kind === 'file' && name.endsWith('.jsonl'));
    const found = new Set<string>();
    for (const [order, { name }] of transcripts.slice(0, most).entries()) {
      // Many transcripts hold only a summary, so the search goes on past its share until one names a folder.
      if (order >= share && found.size > 0) break;
      const headSizes = order < least ? HEAD_BYTES : HEAD_BYTES.slice(0, -1);
      const folder = startingFolderOf(host, host.path.join(sessionFolder, name), host.path.basename(sessionFolder), headSizes);
      if (folder !== undefined) found.add(folder);
      yield;
    }
    folders.push(...found);
    yield;
  }
  return folders;
}
