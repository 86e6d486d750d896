const regions = new Intl.DisplayNames('en', { type: 'region', fallback: 'none' });
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

export const COUNTRIES = new Set(LETTERS.flatMap((a) => LETTERS.flatMap((b) => regions.of(a + b) ?? [])));
