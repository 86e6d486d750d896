// The only file that knows the toolkit, which is archived and may have to be replaced.
import {
  provideVSCodeDesignSystem,
  vsCodeButton,
  vsCodeDivider,
  vsCodeProgressRing,
} from '@vscode/webview-ui-toolkit';
import { h } from './dom';
import { icon, type IconName } from './icons';

provideVSCodeDesignSystem().register(vsCodeButton(), vsCodeDivider(), vsCodeProgressRing());

interface ButtonOptions {
  /** Shown in place of the label. */
  icon?: IconName;
  disabled?: boolean;
  /** For the pointer only: its row has a key for the same action. */
  unfocusable?: boolean;
}

/** `action` names what the button does, for whoever listens above it. */
export function button(label: string, action: string, options: ButtonOptions = {}): HTMLElement {
  const attributes = {
    appearance: options.icon ? 'icon' : 'secondary',
    'data-action': action,
    'aria-label': label,
    title: options.icon && label,
    disabled: options.disabled,
    tabindex: options.unfocusable ? -1 : undefined,
  };
  return h('vscode-button', attributes, options.icon ? icon(options.icon) : label);
}

export function divider(): HTMLElement {
  return h('vscode-divider', { role: 'presentation' });
}

export function spinner(): HTMLElement {
  return h('vscode-progress-ring', { 'aria-label': 'Writing' });
}
