/** Notifications and input boxes turn `[a](b)` into a link and `$(a)` into an icon. Data must stay text. */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, '$1\u200b(');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
