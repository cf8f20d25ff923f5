import type { AgentContext } from '../agents/agent';
import type { Config } from '../config';
import type { Document } from '../document/document';
import type { Plan } from '../edits/plan';
import type { TextEdit } from '../edits/textEdit';
import type { Host } from '../host';
import type { Steps } from '../steps';
import type { InstructionsAt } from '../store/loadedInstructions';
import type { FileRole, SourceFile, StoreSnapshot } from '../store/store';
import type { Span } from '../text/span';
import type { RuleId, Severity } from './catalog';

/** A quick fix: edits confined to the finding's file, or a plan that is built when the fix is chosen. */
export type Fix =
  | { readonly title: string; readonly edits: readonly TextEdit[] }
  | { readonly title: string; readonly plan: (host: Host) => Plan };

export interface RelatedPlace {
  readonly file: SourceFile;
  readonly span: Span;
  readonly message: string;
}

export interface Finding {
  readonly span: Span;
  /** What is wrong and what to do, in one or two plain sentences. It never quotes a secret. */
  readonly message: string;
  /** For a case that deserves less than the rule's own severity. */
  readonly atMost?: Severity;
  readonly related?: readonly RelatedPlace[];
  /** Called only when the person asks for fixes. The editor keeps it for long, so it must not hold `audited`. */
  readonly fixes?: () => readonly Fix[];
}

/** A path stands for a folder or a file that could not be read; the finding's span is then ignored. */
export type Report = (file: SourceFile | string, finding: Finding) => void;

export interface RuleContext {
  readonly host: Host;
  readonly config: Config;
}

export interface StoreContext extends RuleContext {
  readonly snapshot: StoreSnapshot;
  /** Every store in this audit. The array is shared, so an index over all of them can be memoized on it. */
  readonly audited: readonly StoreSnapshot[];
  readonly instructionsAt: InstructionsAt;
}

export interface ProjectContext extends RuleContext {
  readonly folder: string;
  readonly contexts: readonly AgentContext[];
  /** Every instruction file that an agent loads, holds back or skips in this folder. */
  readonly files: readonly SourceFile[];
}

export type DocumentFact = (document: Document) => unknown;

/** One kind of problem. The engine owns severity, dismissal, ordering and containment of faults. */
export interface Rule {
  readonly id: RuleId;
  /** The files that `checkFile` is given. */
  readonly roles?: readonly FileRole[];
  /** Memoized facts of a whole document that `checkFile` rests on. An audit works each out in a step of its own. They change no finding. */
  readonly needs?: readonly DocumentFact[];
  /** Runs on every keystroke, and sees nothing but the one file. */
  checkFile?(file: SourceFile, context: RuleContext): readonly Finding[];
  /** Works out what `checkStore` will ask of this file, while the file's lines and sentences are at hand. It changes no finding. */
  prepare?(file: SourceFile): void;
  /** Runs after a pause in typing. It yields after each file, and memoizes what it learns of a document. */
  checkStore?(context: StoreContext, report: Report): Steps<void>;
  checkProject?(context: ProjectContext, report: Report): void;
}

export const MEMORY_ROLES: readonly FileRole[] = ['index', 'note', 'summary', 'handbook', 'raw', 'rollout', 'skill', 'extension'];
