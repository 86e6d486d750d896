import type { Command } from 'commander';
import { describeAll } from '../describe/describe-source';
import { readInputFile } from '../describe/input-file';
import { createWriter } from '../describe/installation';
import { sourceOfFile } from '../describe/open';
import { guessesIn } from '../describe/guesses';
import { printable } from '../export/printable';
import { withOption } from './options';
import { reportFindings, say } from './report';

async function listGuesses(file: string, options: { with?: string[] }): Promise<void> {
  const result = await describeAll(
    createWriter({ models: false }),
    sourceOfFile(file, { all: true, with: options.with?.map(readInputFile) }),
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
    .argument('<file>', 'a Turtle or N-Triples file')
    .addOption(withOption())
    .action(listGuesses);
}
