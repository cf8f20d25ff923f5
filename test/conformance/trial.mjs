import { DEFAULT_CONFIG } from '../../src/core/config.ts';
import { Draft } from '../../src/core/edits/draft.ts';
import { formatTarget, planPromotion } from '../../src/core/promote/index.ts';
import { findAllStores, locateFile } from '../../src/core/store/selection.ts';
import { createNodeHost } from '../../src/node/nodeHost.ts';
import { applyPlan } from '../../src/node/writer.ts';
import { firstRequest } from '../support/agents/standIn.mjs';
import { differencesBetween, lostLines } from './compare.mjs';
import { randomFrom } from './random.mjs';
import { MARK, RULE, SKILL_NAME } from './rule.mjs';
import { SUBJECTS } from './subjects.mjs';

const SCOPED_FILE = 'src/feed.ts';

/** The applied plan, or undefined when the product refuses, as it should where the rule cannot load. */
async function promote(host, { path, words }, target, project, cwd) {
  const { store } = locateFile(host, findAllStores(host, DEFAULT_CONFIG, [cwd]).stores, path) ?? {};
  if (!store) throw new Error(`No store was found for ${path}.`);
  const start = words && new Draft(host).document(path).text.indexOf(words);
  const span = words && { start, end: start + words.length };
  try {
    const plan = planPromotion(host, DEFAULT_CONFIG, { source: { path, store, span }, target, project });
    await applyPlan(host, plan);
    return plan;
  } catch (error) {
    if (error.name === 'Refusal') return undefined;
    throw error;
  }
}

function arrivalFaults(target, plan, { loaded, requests }) {
  const copies = loaded.instructions.split(RULE).length - 1;
  const isOnDemand = target.kind === 'skill' || target.paths !== undefined;
  const isAnnouncedRepeat = copies > 1 && plan.notices.some((notice) => notice.includes('more than once'));
  return [
    copies !== (isOnDemand ? 0 : 1) && !isAnnouncedRepeat && `the rule arrived ${copies} times at start`,
    target.kind === 'skill' && !JSON.stringify(requests[0]).includes(SKILL_NAME) && 'the skill was not offered to the model',
    target.paths && !JSON.stringify(requests.at(-1).messages.slice(2)).includes(RULE) && 'the rule did not arrive when a matching file was read',
  ].filter(Boolean);
}

/**
 * Builds the layout of one seed in `place`, and starts the real agent in it before and after a promotion. `differences` are
 * between the model and the agent. `faults` are promises that the promotion broke, judged by the real requests alone.
 */
export async function runTrial({ agent, binary, seed, place }) {
  const { createLayout, targets, run, predict, observe } = SUBJECTS[agent];
  const random = randomFrom(`${agent} ${seed}`);
  const hostWith = (env) => ({ ...createNodeHost({ mayRunGit: () => false }), home: place.home, env });
  const layout = createLayout(random, place, hostWith);
  const host = hostWith(layout.env);
  const [cwd, project] = [place.at(layout.cwd), place.at(random.chance(0.7) ? layout.project : layout.cwd)];
  const target = random.pick(targets);
  const description = `${layout.shape}, started in ${cwd}, promoting to ${formatTarget(target)} of ${project}`;
  const result = { description, sessions: 0, isPromoted: false, differences: [], faults: [] };

  async function session(stage, folder, script) {
    // The agent writes as it starts, so the model answers first.
    const predicted = predict(host, folder);
    const outcome = await run({ binary, home: place.home, cwd: folder, env: layout.env, script });
    const loaded = observe(firstRequest(outcome));
    result.sessions++;
    result.differences.push(...differencesBetween(predicted, loaded).map((difference) => `${stage}: ${difference}`));
    return { loaded, requests: outcome.requests };
  }

  const before = await session('before', cwd);
  const plan = await promote(host, layout.source, target, project, cwd);
  if (!plan) return result;
  const scopedFile = host.path.join(project, SCOPED_FILE);
  if (target.paths) place.write({ [scopedFile]: 'export {};\n' });
  const atProject = await session('after', project, target.paths && [{ tool: 'Read', input: { file_path: scopedFile } }]);
  const atStart = project === cwd ? atProject : await session('after, in the subfolder', cwd);
  // A loss in a subfolder is allowed only when the person is told first.
  const lost = project !== cwd && plan.cautions.length > 0 ? [] : lostLines(before.loaded, atStart.loaded).filter((line) => !line.includes(MARK));
  const faults = [...arrivalFaults(target, plan, atProject), ...lost.length > 0 ? [`${lost.length} lines stopped loading, first: ${lost[0]}`] : []];
  return { ...result, isPromoted: true, faults };
}
