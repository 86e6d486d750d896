import type { Graph, Syntax } from '../rdf/graph';
import { LiveGraph } from '../rdf/live-graph';
import { baseIriOf, sourceOf, type OpenOptions, type Surroundings } from './open';
import type { Source } from './source';

/**
 * A text that is being edited. Only the statements that changed are read again, and only what rests on them is worked
 * out again. The sources that it gives share one graph, so each is valid only until the next change.
 */
export class LiveSource {
  private reading: LiveGraph | undefined;
  private previous: Source | undefined;

  constructor(
    private readonly file: string,
    private readonly syntax: Syntax,
  ) {}

  graphOf(text: string): Graph {
    this.reading?.update(text);
    return (this.reading ??= new LiveGraph(text, this.syntax, baseIriOf(this.file))).graph;
  }

  sourceOf(text: string, options?: OpenOptions, surroundings?: Surroundings): Source {
    const { file, previous } = this;
    const graph = this.graphOf(text);
    return (this.previous = sourceOf({ text, file }, options, {
      ...surroundings,
      graph,
      live: { previous },
    }));
  }
}
