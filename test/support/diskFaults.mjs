import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const WRITING_CALLS = ['mkdirSync', 'writeFileSync', 'fchmodSync', 'futimesSync', 'fsyncSync', 'renameSync', 'symlinkSync', 'unlinkSync', 'rmdirSync'];

export const diskError = (code) => Object.assign(new Error(`${code}: injected`), { code });

/** Runs `action`, and calls `onCall(name, args, step)` before each call that changes the disk. It may throw, or end the process. */
export async function withDiskFaults(onCall, action) {
  const originals = Object.fromEntries(WRITING_CALLS.map((name) => [name, fs[name]]));
  let [step, isInside] = [0, false];
  for (const name of WRITING_CALLS) {
    fs[name] = (...args) => {
      if (isInside || (name === 'mkdirSync' && fs.existsSync(args[0]))) return originals[name](...args);
      isInside = true;
      try {
        onCall(name, args, step++);
        return originals[name](...args);
      } finally {
        isInside = false;
      }
    };
  }
  syncBuiltinESMExports();
  try {
    return await action();
  } finally {
    Object.assign(fs, originals);
    syncBuiltinESMExports();
  }
}

/** A write that fails has usually written a part. */
export function writeHalf(name, [file, content]) {
  if (name === 'writeFileSync') fs.writeFileSync(file, content.slice(0, content.length >> 1));
}
