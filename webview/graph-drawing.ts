import { graphlib, layout } from '@dagrejs/dagre';
import type { View } from '../src/protocol/view';
import { svg } from './dom';
import { icon } from './icons';
import { predicateOf, VERDICT_ICONS } from './labels';

const FONT_SIZE = 11;
const [NODE_HEIGHT, LABEL_HEIGHT, PADDING, ICON, GAP] = [20, 16, 6, 12, 28];

/** No label has room for more characters. */
const LONGEST = 200;

type Part = 'subject' | 'predicate' | 'object';

interface Box {
  width: number;
  height: number;
  x?: number;
  y?: number;
}

const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string): number {
  return ruler?.measureText(text).width ?? text.length * FONT_SIZE * 0.6;
}

function shortened(text: string, room: number): string {
  const letters = [...text.slice(0, LONGEST)];
  if (letters.length === [...text].length && widthOf(text) <= room) return text;
  while (letters.length > 1 && widthOf(`${letters.join('')}…`) > room) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** Each column gets what it needs, or a share of what is left. The subject, which is known already, gives way first. */
function shared(width: number, needs: Record<Part, number>): Record<Part, number> {
  const subject = Math.min(needs.subject, Math.max(width / 5, width - needs.predicate - needs.object));
  const rest = width - subject;
  const predicate = Math.min(needs.predicate, Math.max(rest * 0.55, rest - needs.object));
  return { subject, predicate, object: rest - predicate };
}

/** Leaves and arrives level, so that a fan of edges stays apart. */
function curve([x1, y1]: [number, number], [x2, y2]: [number, number]): string {
  return `M${x1} ${y1}C${(x1 + x2) / 2} ${y1} ${(x1 + x2) / 2} ${y2} ${x2} ${y2}`;
}

/** One passage's facts as a graph. An edge has its place in the plan, as sentence.fact, and its verdict. */
export function graphDrawing(
  { result, terms }: View,
  sentences: readonly number[],
  width: number,
): SVGElement {
  if (ruler) ruler.font = `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  const words = sentences
    .flatMap((i) => result.descriptions[0]?.plan[i] ?? [])
    .flatMap((fact) => result.facts[fact]?.words ?? [])
    .map((one) => ({ ...one, predicate: predicateOf(one) }));
  const need = (part: Part, margin: number): number =>
    Math.max(...words.map((one) => widthOf(one[part].slice(0, LONGEST)))) + margin + 1;
  const room = shared(width - GAP - 4, {
    subject: need('subject', 2 * PADDING),
    predicate: need('predicate', widthOf('00.0 ') + ICON + PADDING),
    object: need('object', 2 * PADDING),
  });
  const graph = new graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: 'LR', nodesep: 6, edgesep: 6, ranksep: GAP, marginx: 1, marginy: 1 });

  const nodes = new Map<string, Box & { id: string; text: string; full: string }>();
  const nodeFor = (key: string, full: string, part: 'subject' | 'object'): Box & { id: string } => {
    const text = shortened(full, room[part] - 2 * PADDING);
    const node = nodes.get(key) ?? {
      id: `n${nodes.size}`,
      text,
      full,
      width: widthOf(text) + 2 * PADDING,
      height: NODE_HEIGHT,
    };
    nodes.set(key, node);
    graph.setNode(node.id, node);
    return node;
  };
  const edges = sentences.flatMap((sentence) =>
    (result.descriptions[0]?.plan[sentence] ?? []).flatMap((number, at) => {
      const [fact, ends] = [result.facts[number], terms[number]];
      if (!fact || !ends) return [];
      const order = `${sentence + 1}.${at + 1}`;
      const text = shortened(predicateOf(fact.words), room.predicate - widthOf(`${order} `) - ICON - PADDING);
      const [from, to] = [
        nodeFor(ends.subject, fact.words.subject, 'subject'),
        nodeFor(ends.object, fact.words.object, 'object'),
      ];
      const label: Box = { width: widthOf(`${order} ${text}`) + ICON + PADDING, height: LABEL_HEIGHT };
      return { fact, order, text, from, to, label };
    }),
  );
  // Labels of one width line up.
  const widest = Math.max(...edges.map(({ label }) => label.width));
  for (const { from, to, label, order } of edges)
    graph.setEdge(from.id, to.id, Object.assign(label, { width: widest, labelpos: 'c' }), order);
  // Without its search for fewer crossings, the layout keeps the plan's order from top to bottom.
  layout(graph, { disableOptimalOrderHeuristic: true });

  const left = ({ x = 0, width: own }: Box): number => x - own / 2;
  // Nodes of one column start at one line.
  const columns = new Map<number | undefined, number>();
  for (const node of nodes.values())
    columns.set(node.x, Math.min(columns.get(node.x) ?? Infinity, left(node)));
  const start = (node: Box): number => columns.get(node.x) ?? 0;

  const drawnEdges = edges.map(({ fact, order, text, from, to, label }) => {
    const [x, y] = [left(label), label.y ?? 0];
    const isForward = (from.x ?? 0) < (to.x ?? 0);
    const [near, far] = [x, x + ICON + PADDING + widthOf(`${order} ${text}`)];
    const [tail, head] = isForward
      ? [start(from) + from.width, start(to)]
      : [start(from), start(to) + to.width];
    const onward = isForward
      ? `M${far} ${y}H${x + widest}${curve([x + widest, y], [head, to.y ?? 0])}`
      : curve([near, y], [head, to.y ?? 0]);
    const arrow = `M${head} ${to.y}m${isForward ? '-4 -3 4 3 -4 3' : '4 -3 -4 3 4 3'}`;
    const { subject, predicate, object } = fact.words;
    return svg(
      'g',
      { class: `edge ${fact.verdict}`, 'data-triples': fact.triples.join(' ') },
      svg('title', {}, `${order} ${subject} – ${predicate} – ${object}: ${fact.verdict}`),
      svg('path', {
        class: 'line',
        d: curve([tail, from.y ?? 0], [isForward ? near : far, y]) + onward + arrow,
      }),
      svg('rect', { x, y: y - LABEL_HEIGHT / 2, width: far - near, height: LABEL_HEIGHT, rx: 2 }),
      icon(VERDICT_ICONS[fact.verdict], { x: x + 1, y: y - ICON / 2, width: ICON, height: ICON }),
      svg(
        'text',
        { x: x + ICON + 3, y },
        svg('tspan', { class: 'order' }, order),
        ' ',
        svg('tspan', { class: 'label' }, text),
      ),
    );
  });
  const drawnNodes = [...nodes.values()].map((node) =>
    svg(
      'g',
      { class: 'node' },
      svg('title', {}, node.full),
      svg('rect', {
        x: start(node),
        y: (node.y ?? 0) - NODE_HEIGHT / 2,
        width: node.width,
        height: NODE_HEIGHT,
        rx: 4,
      }),
      svg('text', { x: start(node) + PADDING, y: node.y }, node.text),
    ),
  );
  const { width: wide = 0, height = 0 } = graph.graph() as Partial<Box>;
  const summary = edges
    .map(({ order, fact }) => `${order} ${predicateOf(fact.words)} ${fact.words.object}, ${fact.verdict}`)
    .join('; ');
  return svg(
    'svg',
    {
      class: 'drawing',
      width: wide,
      viewBox: `0 0 ${wide} ${height}`,
      'font-size': FONT_SIZE,
      role: 'img',
      'aria-label': `The facts in the plan's order: ${summary}`,
    },
    ...drawnEdges,
    ...drawnNodes,
  );
}
