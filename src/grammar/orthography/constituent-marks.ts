import type { FeatureNode } from '../unifier/feature-node';
import type { MarkToken } from './token';

type Side = 'before' | 'after';

function enclosure(node: FeatureNode, feature: string, usual: string, side: Side): MarkToken[] {
  const value = node.text(feature);
  if (!value || value === 'false' || value.endsWith(side === 'before' ? 'closing' : 'opening')) return [];
  const mark = /^(?:single|square)/.exec(value)?.[0] ?? usual;
  return [{ type: side === 'before' ? 'open' : 'close', mark }];
}

function setOff(node: FeatureNode, side: Side): MarkToken[] {
  const mark = node.text('setOff');
  if (!mark || mark === 'none') return [];
  const only = node.value('setOffSide') ?? (mark === 'comma' || mark === 'dash' ? undefined : 'before');
  return only && only !== side ? [] : [{ type: 'point', mark, weak: !only }];
}

function own(node: FeatureNode, feature: string, type: 'point' | 'link'): MarkToken[] {
  const mark = node.text(feature);
  return mark && mark !== 'none' ? [{ type, mark }] : [];
}

export function marksBefore(node: FeatureNode): MarkToken[] {
  return [
    ...setOff(node, 'before'),
    ...enclosure(node, 'parenthetical', 'round', 'before'),
    ...enclosure(node, 'quoted', 'double', 'before'),
  ];
}

export function marksAfter(node: FeatureNode): MarkToken[] {
  return [
    ...own(node, 'ending', 'point'),
    ...enclosure(node, 'quoted', 'double', 'after'),
    ...enclosure(node, 'parenthetical', 'round', 'after'),
    ...own(node, 'link', 'link'),
    ...setOff(node, 'after'),
  ];
}
