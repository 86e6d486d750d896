// The README as an installed extension's page can show it. VS Code removes every relative address from that page: it
// keeps links that are web addresses or point into the page itself, and in 1.99 pictures that are data: addresses.
import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

/** Code comes first, so that what looks like a heading or a link inside it is passed over. */
const PARTS =
  /^(`{3,})[^]*?^\1$|^(#{1,6}) (.*)$|(!?)\[((?:[^[\]`\n]|`[^`\n]*`)*)\]\(([^()\s]+)\)|`[^`\n]*`/gm;

/** The id in the page of a file, or of one of its headings as GitHub names it. */
function anchorOf(file: string, heading = ''): string {
  const slug = heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replace(/ /g, '-');
  return `${file.toLowerCase().replace(/\W+/g, '-')}${slug && `--${slug}`}`;
}

/** The README with its pictures inside it, followed by every file that its links lead to. */
export function extensionPage(): string {
  const files = new Set(['README.md']);
  const pages: string[] = [];
  for (const file of files) {
    const link = (isPicture: boolean, words: string, address: string): string => {
      const [path = '', heading] = address.split('#');
      const target = path ? posix.join(posix.dirname(file), path) : file;
      if (!existsSync(target)) throw new Error(`${file} links to ${address}, which does not exist.`);
      // Later editors show pictures from the web only. With no alternative text, they leave no broken one behind.
      if (isPicture)
        return `![](data:image/${posix.extname(target).slice(1)};base64,${readFileSync(target, 'base64')} ${JSON.stringify(words)})`;
      if (!/\.md$|^LICENSE$/.test(target)) return words;
      files.add(target);
      return `[${words}](#${anchorOf(target, heading)})`;
    };
    const text = readFileSync(file, 'utf8').replace(/\r\n/g, '\n');
    const page = (file.endsWith('.md') ? text : `# ${file}\n\n\`\`\`\n${text.trim()}\n\`\`\`\n`).replace(
      PARTS,
      (whole, _, level?: string, heading?: string, mark?: string, words = '', address?: string) => {
        if (level) return `<a id="${anchorOf(file, heading)}"></a>\n\n${whole}`;
        return address && !URL.canParse(address) ? link(mark === '!', String(words), address) : whole;
      },
    );
    pages.push(`<a id="${anchorOf(file)}"></a>\n\n${page}`);
  }
  return pages.join('\n---\n\n');
}
