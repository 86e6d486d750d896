import { expect, it } from 'vitest';
import { loadAdvice } from '../../src/runtime/load-advice';

it.each([
  ['win32', '10.0.22631', 'ERR_DLOPEN_FAILED', /Visual C\+\+ Redistributable \(arm64\)/],
  ['win32', '10.0.22631', 'MODULE_NOT_FOUND', /comes without it\. Install the build/],
  ['darwin', '22.6.0', 'ERR_DLOPEN_FAILED', /needs macOS 14/],
  ['darwin', '23.0.0', 'ERR_DLOPEN_FAILED', /: Not found\. Install the build/],
])('says what %s %s lacks after %s', (platform, release, code, advice) => {
  expect(
    loadAdvice({ code, message: 'Not found.\r\nbinding.node' }, { platform, arch: 'arm64', release }),
  ).toMatch(advice);
});
