import { Option, type Command } from 'commander';
import { createWriter } from '../describe/installation';
import { ENGINES } from '../describe/prose';
import { LOCALES, type Locale } from '../describe/source';
import type { Writer } from '../describe/writer';
import { DEVICE_CHOICES, type DeviceChoice } from '../runtime/runtime';

/** What `describe` and `export` have in common. An option that was not given is undefined. */
export interface WritingOptions {
  engine?: (typeof ENGINES)[number];
  device: DeviceChoice;
  subject?: string;
  asOne?: boolean;
  all?: boolean;
  with?: string[];
  locale?: Locale;
  sources?: boolean;
  contents?: boolean;
}

export function deviceOption(): Option {
  return new Option('--device <device>', 'where the models run').choices(DEVICE_CHOICES).default('auto');
}

export function addWritingOptions(command: Command): Command {
  return command
    .addOption(new Option('--engine <engine>', 'what writes the text; auto means dualenc').choices(ENGINES))
    .addOption(deviceOption())
    .option('--subject <iri>', 'only this subject: an IRI or a prefixed name')
    .option('--as-one', "a file's triples as one description")
    .option('--all', 'say every fact, however many there are')
    .option(
      '--with <file>',
      'more labels, from data that is not itself described; may be repeated',
      (file, files?: string[]) => [...(files ?? []), file],
    )
    .addOption(
      new Option('--locale <locale>', 'how dates are written, and which labels are preferred').choices(
        LOCALES,
      ),
    )
    .option('--sources', "list each sentence's triples")
    .option('--no-sources', 'do not list them (the default)')
    .option('--contents', 'list the subjects first (the default, except for plain text on standard output)')
    .option('--no-contents', 'do not list them');
}

export async function withWriter(
  device: DeviceChoice,
  work: (writer: Writer) => Promise<void>,
): Promise<void> {
  const writer = createWriter({ device, runIn: 'child-process' });
  try {
    await work(writer);
  } finally {
    await writer.runtime.dispose();
  }
}
