/** From the start of its first marker to the end of its last. `line` counts from 1. */
export interface Conflict {
  start: number;
  end: number;
  line: number;
  isClosed: boolean;
}

/** What version control left unresolved in a text. A conflict that has lost its end runs to the end of the text. */
export function conflictsIn(text: string): Conflict[] {
  const conflicts: Conflict[] = [];
  let [line, counted] = [1, 0];
  for (const { 0: marker, index } of text.matchAll(/^\ufeff?(<{7}|>{7})(?= |$)/gm)) {
    const last = conflicts.at(-1);
    if (marker.endsWith('>')) {
      if (last && !last.isClosed) Object.assign(last, { end: index + marker.length, isClosed: true });
    } else if (!last || last.isClosed) {
      line += text.slice(counted, index).split('\n').length - 1;
      counted = index;
      conflicts.push({ start: index, end: text.length, line, isClosed: false });
    }
  }
  return conflicts;
}
