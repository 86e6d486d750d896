import type { Graph } from '../rdf/graph';
import type { Problem } from '../store/json-fields';
import type { Project } from '../store/project-file';
import { problemsIn, withholds } from '../store/project-keys';
import { Names } from '../styles/names';
import type { Borrowed } from './borrowing/borrowed';

export interface ProjectOptions {
  project?: Project;
  /** Those of the other merged files. Only what they hide applies. */
  otherProjects?: readonly Project[];
  /** The data only lends its labels, or is an earlier version, so a name in `hide` that it lacks is no fault. */
  mayLackHidden?: boolean;
  borrowed?: Borrowed;
}

/** What is wrong in the project files that apply to a graph. */
export function projectProblemsOf(
  graph: Graph,
  { project, otherProjects = [], mayLackHidden, borrowed }: ProjectOptions,
): (Problem & { file: string })[] {
  return [...(project ? [project] : []), ...otherProjects].flatMap((own) => {
    const names = new Names(graph, own.style.prefixes);
    const isElsewhere = (word: string): boolean => borrowed?.isElsewhere(word, own.path) ?? false;
    return (mayLackHidden ? own.problems : problemsIn(own, { graph, names, isElsewhere }))
      .filter((problem) => own === project || withholds(problem))
      .map((problem) => ({ ...problem, file: own.path }));
  });
}
