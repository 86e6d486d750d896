import { counted, h, onClick } from './dom';
import { icon } from './icons';
import { objectionsView, remark } from './labels';
import { answerInto, factsOf, type Scene } from './scene';

/** The comment that the author last had checked. A new view of it is checked again, so that the outcome is not lost. */
let lastChecked: string | undefined;

/** The button that holds a quoted comment against its subject's triples, and the place for its outcome. */
export function commentCheck(scene: Scene, sentence: number): [button: HTMLElement, outcome: HTMLElement] {
  const outcome = h('div', { class: 'comment-check', role: 'status' });
  const label = 'Check this comment against the triples';
  const { uri, subject, result } = scene.view;
  const key = JSON.stringify([uri, subject?.key, result.descriptions[0]?.sentences[sentence]?.text]);
  const check = (): void => {
    lastChecked = key;
    answerInto(
      outcome,
      scene,
      { about: 'comment', sentence: factsOf(scene.view, sentence)[0] ?? 0 },
      ({ objections, confirmed }) => {
        const said = confirmed.map(({ predicate, object }) => `${predicate} ${object}`).join('; ');
        return [
          ...objectionsView(objections),
          confirmed.length > 0 &&
            remark('confirmed', `It agrees with ${counted(confirmed.length, 'fact')}: ${said}.`),
          objections.length + confirmed.length === 0 &&
            remark('hint', 'The checker found none of the facts in it, and nothing against them.'),
        ];
      },
    );
  };
  if (key === lastChecked) check();
  const attributes = { class: 'edit check', id: `check-${sentence}`, title: label, 'aria-label': label };
  return [onClick(h('button', attributes, icon('search')), check), outcome];
}
