/**
 * Control characters steer terminals and are not allowed in Word's XML. Those that override the direction of writing
 * would make a text show other words than it has, and could reach into the text around it.
 */
export function printable(text: string): string {
  return text
    .replace(/[\u202a-\u202e\u2066-\u2069]/g, '')
    .replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}
