import { pathToFileURL } from 'node:url';
import manifest from '../../../package.json' with { type: 'json' };
import type { Problem } from '../../core/lint';
import { DEFAULT_SEVERITIES, RULE_IDS, type Severity } from '../../core/rules/catalog';
import { regionOf, type Region } from './json';

const LEVELS: Readonly<Record<Severity, string>> = { error: 'error', warning: 'warning', info: 'note', hint: 'note' };

function locationOf(path: string, { line, column, endLine, endColumn }: Region): object {
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: { uri: pathToFileURL(path).href }, region } };
}

export function sarifReport(problems: readonly Problem[]): object {
  const rules = RULE_IDS.map((id) => ({ id, defaultConfiguration: { level: LEVELS[DEFAULT_SEVERITIES[id]] } }));
  const results = problems.map((problem) => ({
    ruleId: problem.rule,
    ruleIndex: RULE_IDS.indexOf(problem.rule),
    level: LEVELS[problem.severity],
    message: { text: problem.message },
    locations: [locationOf(problem.path, regionOf(problem))],
    relatedLocations: problem.related?.map((place, id) => ({ id, ...locationOf(place.file.path, regionOf(place)), message: { text: place.message } })),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: manifest.name, version: manifest.version, rules } }, columnKind: 'utf16CodeUnits', results }],
  };
}
