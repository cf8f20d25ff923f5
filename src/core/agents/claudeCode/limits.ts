export const MEASURED_VERSION = '2.1.358';

/** Measured on 2.1.358. Only LF ends a line. */
export const MAX_INDEX_LINES = 200;

/** Measured on 2.1.358: the documented "25KB" counts UTF-16 units, not bytes. */
export const MAX_INDEX_UNITS = 25_000;

/** "25KB" as the documentation states it. 2.1.358 does not enforce it. */
export const DOCUMENTED_INDEX_BYTES = 25_000;

/** Measured on 2.1.358. */
export const MAX_IMPORT_HOPS = 4;

/** Measured on 2.1.358. A longer folder name is shortened and given a hash. */
export const MAX_SLUG_LENGTH = 200;

/** Measured on 2.1.358: the size at which a rebuilt index stops. */
export const REBUILT_INDEX = { lines: 140, units: 17_500, entryLength: 150 } as const;
