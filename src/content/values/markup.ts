import { Parser } from 'htmlparser2';

const BLOCKS = /^(p|div|h[1-6]|ul|ol|dl|dt|dd|table|tr|blockquote|pre|section|article|hr)$/;
/** What these hold is not part of the text, or is struck out of it. */
const UNSEEN = /^(script|style|head|template|del|s|strike)$/;
const OPENINGS = new Map(Object.entries({ li: '\n- ', br: '\n', td: ' ', th: ' ', sup: '^' }));

/** What a reader of some HTML would see, with a blank line between paragraphs and each link's address after its words. */
export function textOfHtml(html: string): string {
  let [text, unseen] = ['', 0];
  let link: { address: string; start: number } | undefined;
  const parser = new Parser({
    onopentag(name, { href, alt }) {
      if (UNSEEN.test(name)) unseen++;
      if (unseen > 0) return;
      if (name === 'a' && href && /^https?:/.test(href)) link = { address: href, start: text.length };
      text += BLOCKS.test(name) ? '\n\n' : (OPENINGS.get(name) ?? (name === 'img' ? (alt ?? '') : ''));
    },
    ontext(part) {
      if (unseen === 0) text += part.replace(/\s+/g, ' ');
    },
    onclosetag(name) {
      if (UNSEEN.test(name)) unseen--;
      if (BLOCKS.test(name)) text += '\n\n';
      if (name !== 'a' || !link) return;
      if (!text.includes(link.address, link.start)) text += ` (${link.address})`;
      link = undefined;
    },
  });
  parser.end(html);
  return text
    .replace(/ *\n */g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
