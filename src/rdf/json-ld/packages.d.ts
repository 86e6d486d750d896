// The parts of jsonld.js that `expansion.ts` uses. Its entry point would bring an HTTP client with it.
declare module 'jsonld/lib/expand' {
  export interface ExpandCall {
    activeCtx: object;
    activeProperty?: string | null;
    element: unknown;
    options: object;
  }
  const api: { expand: (call: ExpandCall) => Promise<unknown> };
  export default api;
}

declare module 'jsonld/lib/context' {
  export function getInitialContext(options: object): object;
}

declare module 'jsonld/lib/ContextResolver' {
  export default class ContextResolver {
    constructor(options: { sharedCache: Map<string, unknown> });
  }
}

declare module 'security-context/dist/module' {
  export const contexts: Map<string, object>;
}
