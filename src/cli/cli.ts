import type { Command } from 'commander';
import type { Config } from '../core/config';
import type { Plan } from '../core/edits/plan';
import type { Host } from '../core/host';
import type { Selection } from '../core/store/selection';
import type { Store } from '../core/store/store';
import type { TokenCounter } from '../core/text/tokens';

/** The flags of every command that changes files. */
export interface WriteOptions {
  readonly write?: boolean;
  readonly json?: boolean;
}

/** What a command works with. To refuse, it throws a `Refusal`; to exit with 1, it sets `process.exitCode`. */
export interface Cli {
  readonly host: Host;
  readonly config: Config;
  readonly cwd: string;
  /** An argument as an absolute path. */
  resolve(path: string): string;
  /** Every store, the current project's first. */
  stores(): readonly Store[];
  /** What PATH arguments stand for. With none, every store. */
  select(paths: readonly string[]): Selection;
  /** The one store that an argument names. */
  store(path: string): Store;
  tokenCounter(): Promise<TokenCounter>;
  /** Writes a line to standard output. Pass users' text through `plain` first. */
  print(line: string): void;
  printJson(value: object): void;
  /** Prints each piece once the one before it is taken, so that long output does not pile up in front of a pipe. */
  printPieces(pieces: Iterable<string>): Promise<void>;
  /** Writes a line to standard error. */
  warn(message: string): void;
  /** Prints the plan as a diff or as JSON, with `details` added, and applies it when `--write` was given. */
  carryOut(plan: Plan, options: WriteOptions, details?: object): Promise<void>;
}

/** Each file in `commands/` exports this as `define`. It adds the description, arguments, flags and action. */
export type DefineCommand = (command: Command, cli: Cli) => void;
