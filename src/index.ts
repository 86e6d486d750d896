// The package's public API. docs/library.md shows its use.
export type { RunOptions } from './describe/batches';
export { InputError, type Input } from './describe/files/input-file';
export type { ProseOptions } from './describe/installation';
export {
  createProse,
  type CheckOptions,
  type DescribeOptions,
  type Prose,
  type ProseDocument,
} from './describe/prose';
export type {
  Block,
  Cell,
  Description,
  Engine,
  Fault,
  Finding,
  FindingCode,
  Range,
  Reason,
  Reference,
  Result,
  ResultFact,
  ResultTriple,
  Row,
  Sentence,
  Series,
  Severity,
  Span,
  Verdict,
  WordedFact,
} from './describe/result';
export type { OpenOptions } from './describe/open';
export type { Locale } from './describe/source';
export type { EngineChoice } from './describe/writer';
export * from './grammar';
export type { Format } from './export/formats';
export { render, type RenderOptions } from './export/render';
export { renderSite, type SiteOptions } from './export/site/render-site';
export { writeSite, type SiteReport } from './export/site/site-folder';
export type { Syntax } from './rdf/syntaxes';
export { ModelError, type DeviceChoice, type DeviceStatus } from './runtime/runtime';
