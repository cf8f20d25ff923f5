import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { planDeleteNotes } from '../../src/core/organize/deleteNotes.ts';
import { planExtractNote } from '../../src/core/organize/extractNote.ts';
import { planMergeNotes } from '../../src/core/organize/mergeNotes.ts';
import { planMoveAboveCut } from '../../src/core/organize/moveAboveCut.ts';
import { planMoveStore } from '../../src/core/organize/moveStore.ts';
import { planNewNote } from '../../src/core/organize/newNote.ts';
import { planReindex } from '../../src/core/organize/reindex.ts';
import { planRenameNote } from '../../src/core/organize/renameNote.ts';
import { planPromotion } from '../../src/core/promote/planPromotion.ts';
import { diskHost } from '../support/diskHost.mjs';
import { failEveryStep } from '../support/failEveryStep.mjs';
import { scratch } from '../support/scratch.mjs';

const RULE = '- 本番に settings.py を丸ごとコピーしない。';
const PROSE = 'The slide body goes over HTTP, and only the index over WebSocket.';
const INDEX = `# Memory\n\n- [Deploy](deploy.md) — how to ship\n- [Tests](tests.md) — how to test\n${RULE}\n\n## Slides\n\n${PROSE}\n`;
const LONG_INDEX = Array.from({ length: 201 }, (_, index) => `- Fact ${index + 1}\n`).join('');
const note = (name, body) => `---\nname: ${name}\ndescription: About ${name}\ntype: feedback\n---\n\n${body}\n`;

const promote = ({ host, store }, source) => planPromotion(host, DEFAULT_CONFIG, { source: { store, ...source }, target: { kind: 'claude' } });

const PLANNERS = {
  'promoting a line': (world) => promote(world, { path: world.at('MEMORY.md'), span: { start: INDEX.indexOf(RULE), end: INDEX.indexOf(RULE) + RULE.length } }),
  'promoting a note': (world) => promote(world, { path: world.at('deploy.md') }),
  'a new note': ({ host, store }) => planNewNote(host, store, { title: 'Cache', description: 'Where it is', type: 'project', body: 'In Redis.' }).plan,
  'renaming': ({ host, store, at }) => planRenameNote(host, store, at('deploy.md'), 'shipping').plan,
  'merging': ({ host, store, at }) => planMergeNotes(host, store, [at('deploy.md'), at('tests.md')], at('tests.md')),
  'deleting': ({ host, store, at }) => planDeleteNotes(host, store, [at('tests.md')]),
  'extracting': ({ host, store }) => planExtractNote(host, DEFAULT_CONFIG, store, INDEX.indexOf(PROSE)),
  'moving above the cut': ({ host, store, place }) => {
    place.write({ 'store/MEMORY.md': LONG_INDEX });
    return planMoveAboveCut(host, DEFAULT_CONFIG, store, LONG_INDEX.indexOf('Fact 201'));
  },
  'reindexing': ({ host, store, place }) => {
    place.write({ 'store/lost.md': note('lost', 'Nothing links here.') });
    return planReindex(host, DEFAULT_CONFIG, store);
  },
  'moving a store': ({ host, store, place }) => planMoveStore(host, DEFAULT_CONFIG, store, place.at('renamed')),
};

describe('a failure at any step', () => {
  for (const [name, planFor] of Object.entries(PLANNERS)) {
    it(`loses nothing in ${name}`, () => failEveryStep(() => {
      const place = scratch({
        'shop': { folder: true },
        'renamed': { folder: true },
        'store/MEMORY.md': INDEX,
        'store/deploy.md': note('deploy', 'Never deploy on Fridays.'),
        'store/tests.md': note('tests', 'Always run the tests twice.'),
      });
      const store = { agent: 'claude', kind: 'project', name: 'shop', path: place.at('store'), project: { state: 'known', folder: place.at('shop') } };
      return { place, plan: planFor({ place, store, host: diskHost(place), at: (file) => place.at('store', file) }) };
    }));
  }
});
