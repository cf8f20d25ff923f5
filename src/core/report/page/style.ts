/** The layout, in terms of the variables that colors.ts sets. */
export const STYLE = `
* { box-sizing: border-box; margin: 0; padding: 0; min-width: 0; }
body { padding: 0; color: var(--text); background: var(--ground); font-family: var(--font); line-height: 1.5; overflow-wrap: anywhere; line-break: strict; }
main { max-width: 72em; margin: 0 auto; padding: 2.2em clamp(1em, 4vw, 2.5em) 3em; container-type: inline-size; }
h1 { font-size: 1.9em; font-weight: 650; line-height: 1.25; letter-spacing: -.01em; }
h2 { font-size: 1.3em; font-weight: 650; }
h3, h4 { font-size: 1em; font-weight: 650; }
h3 { margin: 1.5em 0 .4em; }
h3 .muted { font-weight: 400; margin-left: .4em; }
h3, th, .tile, .classes { word-break: auto-phrase; }
b { font-weight: 650; }
ul { list-style: none; }
section { margin-top: 3em; scroll-margin-top: 1.5em; }
footer { margin-top: 3.5em; padding-top: 1em; border-top: 1px solid var(--edge); font-size: .92em; }
button { font: inherit; color: inherit; cursor: pointer; }
button.link { border: 0; background: none; color: var(--link); text-align: start; }
button.link:hover { text-decoration: underline; }
:focus-visible, a.tile:focus-visible { outline: 2px solid var(--focus); outline-offset: 2px; }
summary { padding: .45em 0; color: var(--link); cursor: pointer; }
[hidden] { display: none !important; }

.muted, .lead { color: var(--muted); }
.lead { margin: .1em 0 1em; }
.lost, .lost .link { color: var(--lost); }
.warned { color: var(--warned); }
.saves { color: var(--saves); }
.figure { font-variant-numeric: tabular-nums; white-space: nowrap; text-align: end; flex: none; }
.card, .action { padding: .9em 1.1em; border: 1px solid var(--edge); border-radius: 8px; background: var(--card); }
.columns { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22em, 100%), 1fr)); gap: 0 2.5em; }
.columns:has(.card) { gap: .8em; }
.rows > li { padding: .55em 0; border-bottom: 1px solid var(--edge); }
.rows:last-child > li:last-child { border-bottom: 0; }

header, .caption, .project, .outdated { display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline; gap: .4em 1.5em; }
header { align-items: center; }
.tools { display: flex; gap: .5em; }
.facts > *, .store > .muted, .files .lost, .owner { display: inline-block; }
.facts > :not(:last-child)::after { content: "·"; margin: 0 .4em; }
.outdated { position: fixed; z-index: 1; inset: auto 1em 1em; max-width: 34em; margin: auto; border-color: var(--focus); background: var(--ground); }
.tiles { display: grid; grid-auto-flow: column; grid-auto-columns: 1fr; gap: .8em; margin-top: 1.5em; }
a.tile, a.tile:hover { display: grid; grid-row: span 3; grid-template-rows: subgrid; gap: 0; color: inherit; text-decoration: none; }
a.tile:hover { border-color: var(--focus); }
.tile b { font-size: 2.2em; line-height: 1.3; letter-spacing: -.02em; }
.tile .muted { font-size: .92em; }

.bar { display: block; width: 100%; height: 14px; overflow: visible; }
.bar rect, .swatch rect { stroke: var(--outline); }
.bar line { stroke: var(--text); stroke-width: 1.5; }
.whole .bar { height: 40px; margin-top: -8px; }
.agent .bar { height: 20px; margin: .3em 0; }
:is(.whole, .agent, .shares) .bar rect:not(.track) { stroke: var(--ground); stroke-width: 2; paint-order: stroke; }
.swatch { width: .75em; height: .75em; margin-right: .5em; }
.patterns { position: absolute; width: 0; height: 0; }
rect.track { fill: var(--track); }
rect.instructions { fill: var(--instructions); }
rect.memory, rect.project { fill: var(--memory); }
rect.crowded, rect.ephemeral { fill: var(--crowded); }
rect.rule { fill: var(--rule); }
rect.history { fill: var(--history); }
rect.cut { fill: url(#hatch); }
#hatch rect { fill: var(--lost); }
.legend, .totals { display: flex; flex-wrap: wrap; gap: 0 1.2em; color: var(--muted); }

.rows.actions > li { padding: 0 0 .6em; border: 0; }
.action { display: flex; flex-wrap: wrap; align-items: center; gap: .5em 1.8em; border-left: 4px solid var(--memory); }
.action.urgent { border-left-color: var(--lost); }
.action h3 { margin: 0; font-size: 1.08em; }
.what { flex: 1 1 20em; }
.effects { display: flex; gap: 1em; text-align: end; }
.effects div { display: flex; flex-direction: column-reverse; min-width: 5.6em; }
.effects dt { color: var(--muted); font-size: .88em; }
.effects dd { font-size: 1.35em; font-weight: 650; line-height: 1.2; font-variant-numeric: tabular-nums; }
.command { flex: 0 0 100%; font-size: .88em; }
.command code { font-family: ui-monospace, Consolas, monospace; user-select: all; }

.caption h3 { margin-top: 0; }
.agent h4, .files > li { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; }
.rows.files > li { padding: .35em 0; }
:is(.files, .rechecks) :is(.link, .name), .store b { margin-right: .4em; }
.rows.projects > li { padding: 0; }
.projects > li > details > summary { color: inherit; }
.projects .columns { margin: .4em 0 .9em; }
span.project { display: inline-flex; width: calc(100% - 1.4em); gap: 0 1.5em; }
.totals b { display: inline-block; min-width: 2.8em; color: var(--text); font-variant-numeric: tabular-nums; text-align: end; }

.indexes > li { display: grid; grid-template-columns: 1.15fr 1fr 1fr; align-items: center; gap: .1em 1.5em; }
.indexes details { grid-column: 1 / -1; }
.indexes summary { padding: 0; font-size: .92em; }
.store > :is(.lost, .warned) { display: block; }
.meter { font-size: .92em; font-variant-numeric: tabular-nums; }
.cut-lines { margin: .4em 0; padding-left: .6em; border-left: 2px dashed var(--lost); }
.cut-lines li { display: flex; gap: .8em; padding: .1em 0; }
.cut-lines .figure { min-width: 2.2em; }

.rechecks > li { display: grid; grid-template-columns: 9em 1fr auto; align-items: baseline; gap: .2em 1em; }
.rechecks :is(.name, .link) { font-weight: 600; }
.tag { justify-self: start; padding: 0 .7em; border: 1px solid; border-radius: 1em; font-size: .88em; }

.grid { width: 100%; border-spacing: 3px; table-layout: fixed; text-align: center; font-variant-numeric: tabular-nums; }
.grid th { color: var(--muted); font-size: .92em; font-weight: 400; overflow-wrap: normal; }
.grid thead td { width: 5em; }
.grid tbody th { padding-right: .5em; text-align: end; white-space: nowrap; }
.grid tbody td { padding: .5em 0; border: 1px solid var(--outline); border-radius: 4px; font-weight: 650;
  background: color-mix(in srgb, var(--memory) var(--shade), var(--ground)); }
.grid tbody .shade-0 { border-color: transparent; color: var(--muted); font-weight: 400; background: var(--card); }
.shade-1 { --shade: 13%; } .shade-2 { --shade: 23%; } .shade-3 { --shade: 33%; } .shade-4 { --shade: 43%; }

.classes { display: grid; grid-template-columns: repeat(4, 1fr); gap: 1em 1.5em; margin-top: .4em; }
.classes dt { font-size: .88em; font-weight: 650; letter-spacing: .04em; }
.classes .share { font-size: 1.6em; font-weight: 650; line-height: 1.3; }
.shares > li { display: grid; grid-template-columns: 1fr 1.6fr 8.5em; align-items: center; gap: .1em 1.5em; }

@container (max-width: 44em) {
  .tiles, .classes { grid-auto-flow: row; grid-template-columns: 1fr 1fr; }
  .what, .totals { flex-basis: 100%; }
  .totals b { min-width: 0; }
  .action { justify-content: space-between; column-gap: .8em; }
  .effects { text-align: start; }
  .indexes > li { grid-template-columns: 1fr 1fr; column-gap: 1em; }
  .store { grid-column: 1 / -1; }
  .rechecks > li, .shares > li { grid-template-columns: 1fr auto; }
  .rechecks > li > div, .shares .bar { grid-area: 2 / 1 / auto / -1; }
}
@media print { li, .card, .grid { break-inside: avoid; } h2, h3, .lead { break-after: avoid; } }`;
