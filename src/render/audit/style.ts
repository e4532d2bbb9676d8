export const STYLE = `
:root { color-scheme: light dark; --page: #fff; --card: #f6f8fa; --text: #1f2328; --muted: #59636e; --line: #d1d9e0; --first: #d4691e; --final: #0969da; --warning: #fff1e5; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0d1117; --card: #151b23; --text: #f0f6fc; --muted: #9198a1; --line: #3d444d; --first: #f0883e; --final: #58a6ff; --warning: #36210f; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 64rem; padding: 1.5rem 1rem 3rem; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere; }
h2 { margin: 2rem 0 .4rem; font-size: 1.15rem; }
p { margin: .4rem 0; }
a { color: var(--final); white-space: nowrap; }
code { font-size: .88em; }
small, .muted { color: var(--muted); }
.warning { margin: 1rem 0; padding: .75rem 1rem; border-left: 4px solid var(--first); background: var(--warning); font-weight: 600; overflow-wrap: anywhere; }
.headlines { display: flex; flex-wrap: wrap; gap: .75rem; margin: 1rem 0; padding: 0; list-style: none; }
.headlines li { flex: 1 1 min(16rem, 40%); padding: .75rem; border-radius: 6px; background: var(--card); color: var(--muted); font-size: .88rem; }
.headlines strong { display: block; color: var(--text); font-size: 1.7rem; }
svg { display: block; width: 100%; overflow: visible; }
svg text { fill: var(--muted); font-size: 12px; }
.grid { stroke: var(--line); }
.interval { stroke: var(--text); stroke-width: 1.5; }
.first { fill: var(--first); color: var(--first); }
.final { fill: var(--final); color: var(--final); }
circle.final { stroke: var(--page); stroke-width: 1.5; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem .75rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: .85rem; }
td.short, td small { white-space: nowrap; }
td.long { min-width: 14rem; overflow-wrap: anywhere; }
.bar { height: 4px; max-width: 14rem; background: linear-gradient(to right, var(--muted) var(--share), var(--card) var(--share)); }
@media (max-width: 40rem) { .minor { display: none; } table { font-size: .85rem; } }
`;
