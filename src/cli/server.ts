import type { Command } from 'commander';

export function addServerCommand(program: Command): void {
  program
    .command('server')
    .description('run the language server, for other editors')
    // The server's library reads both from the process's arguments.
    .requiredOption('--stdio', 'speak the protocol on standard input and output')
    .option('--clientProcessId <id>', 'end when this process does')
    .action(async () => void (await import('../server/main')));
}
