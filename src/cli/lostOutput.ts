import * as l10n from '@vscode/l10n';

/**
 * Left alone, a failed write ends the process at once, which may be in the middle of a change to files. Here the work is finished
 * first. A reader that leaves early, as `head` does, is no failure.
 */
export function outlastLostOutput(exitCode: number): void {
  let isLost = false;
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' || isLost) return;
    isLost = true;
    process.stderr.write(`${l10n.t('The output could not be written ({0}). The command still runs to its end.', message)}\n`);
    process.once('exit', () => (process.exitCode = exitCode));
  });
}
