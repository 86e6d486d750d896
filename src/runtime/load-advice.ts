/** Darwin 23 is macOS 14. */
const OLDEST_DARWIN = 23;

/** Why ONNX Runtime's native library did not load, and what to do. `release` is the version of the system's kernel. */
export function loadAdvice(
  { code, message }: Pick<NodeJS.ErrnoException, 'code' | 'message'>,
  { platform, arch, release }: { platform: string; arch: string; release: string },
): string {
  const opening = `ONNX Runtime does not load on ${platform}-${arch}`;
  if (code === 'MODULE_NOT_FOUND')
    return `${opening}: this build of RDF Prose comes without it. Install the build for this platform, if there is one.`;
  if (platform === 'darwin' && parseInt(release, 10) < OLDEST_DARWIN)
    return `${opening}: it needs macOS 14 or later. Update macOS, or switch the models off.`;
  const cause = message.split(/\r?\n/)[0]?.replace(/\.$/, '') ?? '';
  // Windows words the cause in the user's language, and does not name the library that it lacks.
  const advice =
    platform === 'win32'
      ? `It needs the latest Microsoft Visual C++ Redistributable (${arch}): install that and try again. If you have it, install the build of RDF Prose for this platform.`
      : 'Install the build for this platform, if there is one.';
  return `${opening}: ${cause}. ${advice}`;
}
