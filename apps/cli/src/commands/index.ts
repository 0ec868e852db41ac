import type { Command } from 'commander';

export interface CommandEntry {
  readonly summary: string;
  /** Loaded only when the command is asked for, so that `audit` does not pay for the server's start-up. */
  readonly load: () => Promise<{ define: (command: Command) => void }>;
}

export const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  serve: { summary: 'run the service and its console', load: () => import('./serve.js') },
  audit: { summary: 'check fight files against their rules', load: () => import('./audit.js') },
  verify: { summary: 'check an evidence bundle', load: () => import('./verify.js') },
  import: { summary: 'read chat logs, and draft a fight file from them', load: () => import('./import.js') },
  game: { summary: 'check a game of your own, written in YAML', load: () => import('./game.js') },
  backup: { summary: 'write the whole log to one file, while serving', load: () => import('./backup.js') },
  restore: { summary: 'fill an empty store from a backup', load: () => import('./restore.js') },
};
