import type { Command } from 'commander';
import { describeAll } from '../describe/describe-source';
import { createWriter } from '../describe/installation';
import { sourceOfFile } from '../describe/open';
import { guessesIn } from '../describe/guesses';
import { printable } from '../export/printable';
import { openOptionsOf, syntaxOption, withOption, type WritingOptions } from './options';
import { reportFindings, say } from './report';

async function listGuesses(file: string, options: Pick<WritingOptions, 'with' | 'syntax'>): Promise<void> {
  const result = await describeAll(
    createWriter({ models: false }),
    sourceOfFile(file, openOptionsOf({ ...options, all: true })),
  );
  reportFindings(result.findings, ({ severity }) => severity === 'error');
  const guesses = guessesIn(result);
  if (guesses.length === 0) say(`Every predicate of ${file} has a lexicon entry.`);
  for (const { uses, predicate, message } of guesses)
    process.stdout.write(printable(`${uses}\t${predicate}\t${message}\n`));
}

export function addGuessesCommand(program: Command): void {
  program
    .command('guesses')
    .description('list the predicates whose wording is guessed, most used first')
    .argument('<file>', 'an RDF file')
    .addOption(withOption())
    .addOption(syntaxOption())
    .action(listGuesses);
}
