import { Frontmatter, yamlOf, type ParsedYaml } from '../../document/frontmatter';
import { frontmatterIn } from './visibleText';

const MAX_YAML_UNITS = 64 * 1024;

function parse(yaml: string): ParsedYaml {
  return yamlOf(new Frontmatter(yaml.length, `${yaml}\n`, 0));
}

/** Claude Code gives broken YAML a second try with its top-level values in quotes, which is why an unquoted glob works. */
function withQuotedValues(yaml: string): string {
  return yaml.replace(/^([\w-]{1,100}): {1,100}([^\s"'].*)$/gm, (line, key: string, value: string) =>
    (/[{}[\]*&#!|>%@`]|: /.test(value) ? `${key}: ${JSON.stringify(value.trimEnd())}` : line));
}

/** Where a key stands twice, Claude Code takes the later one. Our parser would call it an error. */
function withoutRepeatedKeys(yaml: string): string {
  const entries = yaml.split(/^(?=[\w-]{1,100}:)/m);
  return [...new Map(entries.map((entry) => [entry.split(':', 1)[0], entry])).values()].join('');
}

function matchesEverything(glob: string): boolean {
  const alternatives = /^\{([^{}]*)\}$/.exec(glob)?.[1]?.split(',') ?? [glob];
  return alternatives.every((alternative) => ['', '**'].includes(alternative.replace(/\/\*\*$/, '')));
}

/** The globs that hold a rule back until a matching file is read. Empty when it loads at start. */
export function pathsOfRule(text: string): string[] {
  const written = frontmatterIn(text)?.yaml;
  if (!written?.includes('paths') || written.length > MAX_YAML_UNITS) return [];
  const yaml = withoutRepeatedKeys(written);
  const asWritten = parse(yaml);
  const { paths } = (asWritten.error ? parse(withQuotedValues(yaml)) : asWritten).data;
  const globs = [paths].flat(2).filter((value) => typeof value === 'string')
    .flatMap((value) => value.match(/(?:\{[^{}]{0,200}\}|[^,])+/g) ?? []).map((glob) => glob.trim()).filter((glob) => glob !== '');
  return globs.every(matchesEverything) ? [] : globs;
}
