/** The style sheet of an exported page. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; }
body { font: 1.05rem/1.6 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.25; }
h2 { margin-top: 2.2rem; }
h3, h4 { margin-top: 1.8rem; }
nav ul { columns: 14rem; padding: 0; list-style: none; }
nav li { break-inside: avoid; }
nav .depth-1 { padding-left: 1.2rem; }
nav .depth-2 { padding-left: 2.4rem; }
blockquote { margin: 1rem 0; padding-left: 1rem; border-left: 3px solid #8886; }
details { font-size: 0.9rem; }
summary { cursor: pointer; }
dd { margin-left: 1.2rem; }
table { display: block; overflow-x: auto; margin: 1rem 0; border-collapse: collapse; overflow-wrap: break-word; }
.details td { overflow-wrap: anywhere; }
th, td { padding: 0.2rem 0.8rem 0.2rem 0; border-bottom: 1px solid #8884; text-align: left; }
th { vertical-align: top; }
.details { font-size: 0.95rem; }
.details th { min-width: 8rem; }
pre { padding: 0.6rem 0.8rem; background: #8881; white-space: pre-wrap; line-height: 1.4; }
code { font-size: 0.85em; }
`;
