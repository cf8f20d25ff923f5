import { spawn } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import * as l10n from '@vscode/l10n';
import { excerptOf } from '../../core/compress/rewrite';
import type { Host } from '../../core/host';
import { expandHome } from '../../core/paths';
import { ModelUnavailable } from './model';

export interface Invocation {
  /** A name to find on the PATH, or a path. */
  readonly program: string;
  /** The setting that names the program. */
  readonly setting: string;
  readonly args: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
}

export interface Output {
  /** Each line of standard output that is a JSON object. */
  readonly records: readonly Readonly<Record<string, unknown>>[];
  /** What else it printed, fit for a message. */
  readonly remarks: string;
}

/** A launcher passes SIGTERM on to the real program, and cannot pass SIGKILL. */
const GRACE_MS = 2000;

function recordsIn(stdout: string): Record<string, unknown>[] {
  return stdout.split('\n').flatMap((line) => {
    try {
      return [JSON.parse(line) as unknown].flat().filter((value): value is Record<string, unknown> => typeof value === 'object' && value !== null);
    } catch {
      return [];
    }
  });
}

async function runIn(cwd: string, host: Host, { program, setting, args, env }: Invocation, input: string, signal: AbortSignal): Promise<Output> {
  const path = /[\\/]/.test(program) ? host.path.resolve(host.home, expandHome(host, program)) : program;
  try {
    const child = spawn(path, args, { cwd, env: { ...host.env, ...env }, signal, windowsHide: true });
    // A program that exits without reading its input is judged by what it printed.
    child.stdin.on('error', () => undefined).end(input);
    const ended = new Promise((resolve, reject) => child.on('close', resolve).on('error', (error) => {
      if (!signal.aborted || child.pid === undefined || child.exitCode !== null) return reject(error);
      const timer = setTimeout(() => child.kill('SIGKILL'), GRACE_MS);
      child.on('exit', () => {
        clearTimeout(timer);
        reject(error);
      });
    }));
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), ended]);
    return { records: recordsIn(stdout), remarks: excerptOf((stderr.trim() || stdout).replace(/^WARNING: .*$/gm, '')) };
  } catch (error) {
    signal.throwIfAborted();
    const { code = '' } = error as NodeJS.ErrnoException;
    throw new ModelUnavailable(l10n.t('"{0}" could not be started ({1}). Set "{2}" to the full path of the program itself, not of a .cmd file.', program, code, setting));
  }
}

/** Runs a program with no shell in an empty folder, with the prompt on its standard input, where no process list shows it. */
export async function runProgram(host: Host, invocation: Invocation, input: string, signal: AbortSignal): Promise<Output> {
  const folder = await mkdtemp(join(tmpdir(), 'memory-lens-model-'));
  try {
    return await runIn(folder, host, invocation, input, signal);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
