import type { Graph } from '../rdf/graph';
import { isTurtleFamily, type Syntax } from '../rdf/syntaxes';
import { LiveGraph } from '../rdf/turtle/live-graph';
import { baseIriOf } from './files/input-graph';
import { sourceOf, type OpenOptions, type Surroundings } from './open';
import type { Source } from './source';

/**
 * A text that is being edited. In the Turtle family, only the statements that changed are read again, and only what
 * rests on them is worked out again. The sources that it gives share one graph, so each is valid only until the next
 * change. RDF/XML and JSON-LD are read whole each time.
 */
export class LiveSource {
  private reading: LiveGraph | undefined;
  private previous: Source | undefined;

  constructor(
    private readonly file: string,
    private readonly syntaxOf: (text: string) => Syntax,
  ) {}

  /** Undefined outside the Turtle family. */
  graphOf(text: string): Graph | undefined {
    const syntax = this.syntaxOf(text);
    if (this.reading?.syntax === syntax) this.reading.update(text);
    else
      this.reading = isTurtleFamily(syntax) ? new LiveGraph(text, syntax, baseIriOf(this.file)) : undefined;
    return this.reading?.graph;
  }

  sourceOf(text: string, options?: OpenOptions, surroundings?: Surroundings): Source {
    const { file, previous } = this;
    const graph = this.graphOf(text);
    return (this.previous = sourceOf({ text, file, syntax: this.syntaxOf(text) }, options, {
      ...surroundings,
      graph,
      live: { previous },
    }));
  }
}
