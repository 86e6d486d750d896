export { diagnose } from './diagnose';
export { splitTrees } from './read-trees';
export { regenerate } from './regenerate';
