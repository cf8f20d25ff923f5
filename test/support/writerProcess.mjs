// Applies the plan on standard input in a process of its own, which kills itself at the given step.
import { readFileSync, writeSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { applyPlan } from '../../src/node/writer.ts';
import { diskError, withDiskFaults, writeHalf } from './diskFaults.mjs';
import { diskHost } from './diskHost.mjs';

const { home, plan, killAt, isOtherDisk } = deserialize(readFileSync(0));

void withDiskFaults((name, args, step) => {
  if (step === killAt) {
    writeHalf(name, args);
    // Windows has no signals, and gives a killed process the same exit code as one that throws.
    writeSync(1, 'killed');
    process.kill(process.pid, 'SIGKILL');
  }
  if (isOtherDisk && name === 'renameSync' && args[0].includes('staging') && !args[1].includes('.memory-lens')) throw diskError('EXDEV');
}, () => applyPlan(diskHost({ home }), plan));
