import { join } from 'node:path';
import { compileBundle, engineStamp, readStamped, runBundle } from '../node/compiledBundle';

const bundle = join(__dirname, 'commands.js');

// The build leaves the bundle's compiled code beside it. Any other Node compiles the source.
runBundle(compileBundle(bundle, readStamped(`${bundle}.cache`, engineStamp)));
