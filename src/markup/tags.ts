// A plain string may use HTML, or only speak of it: "<p>A buoy.</p>", but "Use a <p> for each List<T>."

const TAG = /<(\/?)([a-z][\w:-]*)(?:\s[^<>]*)?\/?>/gi;
const TEXT_TAGS =
  /^(a|abbr|b|big|blockquote|br|caption|center|cite|code|dd|dfn|div|dl|dt|em|font|h[1-6]|hr|i|img|kbd|li|ol|p|pre|q|samp|small|span|strong|sub|sup|table|tbody|td|tfoot|th|thead|tr|tt|u|ul|var)$/;
/** HTML that formats nothing. It is shown as it is written, and does not make the text an XML example. */
const INERT_TAGS = /^(script|style|iframe|object|svg|video|audio|form|button|del|ins|s|strike)$/;
/** Tags that are often left open, each with a sign that it is in use. */
const UNCLOSED = new Map(
  Object.entries({
    br: /<br ?\/?>(?! (tag|element))/i,
    hr: /<hr ?\/?>(?! (tag|element))/i,
    p: /(^|[.:!?>\n]) *<p ?\/?>(?! (tag|element))/i,
    li: /<[uo]l>\s*<li>/i,
    img: /<img [^<>]*src=["']?https?:/i,
  }),
);

/** The names of the tags that format a text. An XML example has none, whatever its elements are called. */
export function tagsUsedIn(text: string): Set<string> {
  const outsideCode = text.replace(/```[^]*?```|`[^`\n]*`/g, '');
  const [opened, closed] = [new Set<string>(), new Set<string>()];
  for (const [, slash, name = ''] of outsideCode.matchAll(TAG))
    (slash ? closed : opened).add(name.toLowerCase());
  if ([...closed].some((name) => !TEXT_TAGS.test(name) && !INERT_TAGS.test(name))) return new Set();
  return new Set(
    [...opened].filter(
      (name) => (closed.has(name) && TEXT_TAGS.test(name)) || UNCLOSED.get(name)?.test(outsideCode),
    ),
  );
}

/** HTML for a text in which only the given tags are markup. Any other is shown as it is written. */
export function withOtherTagsEscaped(text: string, used: ReadonlySet<string>): string {
  return text.replace(/<(?:\/?([a-z]\w*)(?=[\s/>]))?/gi, (start, name?: string) =>
    used.has(name?.toLowerCase() ?? '') ? start : `&lt;${start.slice(1)}`,
  );
}

/** Whether an XML fragment is only formatted words. */
export function hasOnlyTextTags(xml: string): boolean {
  return !xml.includes('<?') && [...xml.matchAll(TAG)].every(([, , name = '']) => TEXT_TAGS.test(name));
}

/** Whether a string is a line of formatted words, and no program or template that writes HTML. */
export function isFormattedLine(text: string): boolean {
  if (!text.includes('</') || /^\s*<div\b|\n/.test(text)) return false;
  return tagsUsedIn(text).size > 0 && !/[{}\\=]|\(["']/.test(text.replace(TAG, ''));
}
