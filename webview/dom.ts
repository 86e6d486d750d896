export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | number | boolean | undefined>;

/** Strings become text nodes, so data is never read as markup. */
export function fill<E extends Element>(element: E, ...children: Child[]): E {
  element.replaceChildren(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

function withAttributes<E extends Element>(element: E, attributes: Attributes): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? '' : String(value));
  }
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes?: Attributes,
  ...children: Child[]
): HTMLElementTagNameMap[Tag];
export function h(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
export function h(tag: string, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  return fill(withAttributes(document.createElement(tag), attributes), ...children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(
    withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes),
    ...children,
  );
}

/** The click is the element's own, and reaches nothing around it. */
export function onClick<E extends HTMLElement>(element: E, run: () => void): E {
  element.addEventListener('click', (event) => {
    event.stopPropagation();
    if (!element.hasAttribute('disabled')) run();
  });
  return element;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The nearest element around an event's target that matches. */
export function around(target: EventTarget | null, selector: string): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;
}

export function numbersIn(list: string | undefined): number[] {
  return list ? list.split(' ').map(Number) : [];
}
