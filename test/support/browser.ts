import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/programs';

export const CHROMIUM = findProgram('chromium', 'chromium-browser', 'google-chrome');

/** A browser that reaches this machine only. */
export function launchBrowser() {
  const args = [
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  ];
  return chromium.launch({ executablePath: CHROMIUM, args });
}
