import { yamlOf, type ParsedYaml } from '../../document/frontmatter';
import { frontmatterIn } from './visibleText';

const MAX_YAML_UNITS = 64 * 1024;

function parse(yaml: string): ParsedYaml {
  return yamlOf({ yaml: `${yaml}\n`, yamlStart: 0, start: 0, end: yaml.length });
}

/** Claude Code gives broken YAML a second try with its top-level values in quotes, which is why an unquoted glob works. */
function withQuotedValues(yaml: string): string {
  return yaml.replace(/^([\w-]{1,100}): {1,100}([^\s"'].*)$/gm, (line, key: string, value: string) =>
    (/[{}[\]*&#!|>%@`]|: /.test(value) ? `${key}: ${JSON.stringify(value.trimEnd())}` : line));
}

/** The globs that hold a rule back until a matching file is read. Empty when it loads at start. */
export function pathsOfRule(text: string): string[] {
  const yaml = frontmatterIn(text)?.yaml;
  if (!yaml?.includes('paths') || yaml.length > MAX_YAML_UNITS) return [];
  const asWritten = parse(yaml);
  const { paths } = (asWritten.error ? parse(withQuotedValues(yaml)) : asWritten).data;
  const globs = [paths].flat().filter((value) => typeof value === 'string')
    .flatMap((value) => value.match(/(?:\{[^{}]{0,200}\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter((glob) => glob !== '');
  return globs.every((glob) => ['', '**'].includes(glob.replace(/\/\*\*$/, ''))) ? [] : globs;
}
