// The only file that knows the toolkit, which is archived and may have to be replaced.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeCheckbox,
  vsCodeDivider,
  vsCodeProgressRing,
} from '@vscode/webview-ui-toolkit';
import { h, onClick } from './dom';
import { icon, type IconName } from './icons';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeCheckbox(), vsCodeDivider(), vsCodeProgressRing());

interface ButtonOptions {
  /** Shown in place of the label. */
  icon?: IconName;
  disabled?: boolean;
  primary?: boolean;
  /** Where it is not left to whoever listens above the button. */
  run?: () => void;
}

/** `action` names what the button does, for whoever listens above it. */
export function button(label: string, action: string, options: ButtonOptions = {}): HTMLElement {
  const attributes = {
    appearance: options.icon ? 'icon' : options.primary ? 'primary' : 'secondary',
    'data-action': action,
    'aria-label': label,
    title: options.icon && label,
    disabled: options.disabled,
  };
  const element = h('vscode-button', attributes, options.icon ? icon(options.icon) : label);
  return options.run ? onClick(element, options.run) : element;
}

export function checkbox(
  label: string,
  id: string,
  checked: boolean,
  onChange: (checked: boolean) => void,
): HTMLElement {
  const element = h('vscode-checkbox', { id, checked }, label) as HTMLElement & { checked: boolean };
  let last = checked;
  // The toolkit also reports the state that it starts in.
  element.addEventListener('change', () => element.checked !== last && onChange((last = element.checked)));
  return element;
}

export function divider(): HTMLElement {
  return h('vscode-divider');
}

export function spinner(): HTMLElement {
  return h('vscode-progress-ring', { 'aria-label': 'Writing' });
}
