import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPutAPIApplicationCommandsJSONBody,
} from '@discordjs/core';
import { COMMANDS, type CommandSpec } from '../commands';

export const AUDIT_FROM = 'Audit from here';
export const AUDIT_UP_TO = 'Audit up to here';

const integration_types = [ApplicationIntegrationType.GuildInstall];

/** What Discord offers its users: each command of the language, and two on a message's menu. */
export const REGISTERED: RESTPutAPIApplicationCommandsJSONBody = [
  ...Object.entries<CommandSpec>(COMMANDS).map(([name, { summary, options }]) => ({
    type: ApplicationCommandType.ChatInput as const,
    name,
    description: summary,
    options: options.map(({ name, description, required = false, completes = false }) => ({
      type: ApplicationCommandOptionType.String as const,
      name,
      description,
      required,
      autocomplete: completes,
    })),
    contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
    integration_types,
  })),
  ...[AUDIT_FROM, AUDIT_UP_TO].map((name) => ({
    type: ApplicationCommandType.Message as const,
    name,
    contexts: [InteractionContextType.Guild],
    integration_types,
  })),
];
