/** A suite's exit status when a program that it needs cannot be had on this machine. */
export const CANNOT_RUN_HERE = 77;
