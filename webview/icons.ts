/** Strokes on a 16-unit square. */
const PATHS = {
  previous: 'M10 3 5 8l5 5',
  next: 'm6 3 5 5-5 5',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3m3-3H6a3.5 3.5 0 0 0 0 7h3',
  split: 'M2 8h2m2 0h4m2 0h2M8 5.5v-4M6 3.5l2-2 2 2M8 10.5v4m-2-2 2 2 2-2',
  merge: 'M3 2.5h10M8 14V5.5m-3 3 3-3 3 3',
  hide: 'M1.5 8Q8 0 14.5 8 8 16 1.5 8M3 14 13 2',
  grip: 'M6 3v1.5M10 3v1.5M6 7.25v1.5M10 7.25v1.5M6 11.5V13M10 11.5V13',
  warning: 'M8 2 1.5 13.5h13zM8 6.5v3.5m0 1v1',
  error: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M5.5 5.5l5 5m0-5-5 5',
  hint: 'M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M8 7v4.5m0-7v1',
};

export type IconName = keyof typeof PATHS;

const SVG = 'http://www.w3.org/2000/svg';

export function icon(name: IconName): SVGElement {
  const [svg, path] = [document.createElementNS(SVG, 'svg'), document.createElementNS(SVG, 'path')];
  path.setAttribute('d', PATHS[name]);
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.setAttribute('class', `icon ${name}`);
  svg.setAttribute('aria-hidden', 'true');
  svg.append(path);
  return svg;
}
