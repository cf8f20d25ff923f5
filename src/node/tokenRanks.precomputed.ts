import { brotliCompressSync, constants } from 'node:zlib';
import o200kBase from 'js-tiktoken/ranks/o200k_base';

/** Higher ones take seconds. */
const QUALITY = 6;

/** The table is over half of the .vsix, and Brotli packs it a sixth smaller than zip does. */
export const PACKED_RANKS = brotliCompressSync(JSON.stringify(o200kBase), { params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY } }).toString('base64');
