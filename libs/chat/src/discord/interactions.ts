import {
  type API,
  type APIApplicationCommandAutocompleteInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  ApplicationCommandType,
  InteractionType,
} from '@discordjs/core';
import type { Links } from '#application';
import { Refusal } from '#refusal';
import { COMMANDS, commandText, isCommand } from '../commands';
import type { ChatRequest, Desk } from '../port';
import type { AuditFromHere, AuditRequest } from './audit';
import { stepIn } from './audit-controls';
import { Exchange } from './exchange';
import { askFor, lacking, toSpeakIn } from './permissions';
import { AUDIT_UP_TO } from './registration';

/** Suggestions cannot be deferred, and Discord waits three seconds for them. */
const SUGGESTING_MS = 2000;

function requestOf({ id, member, user = member?.user, guild_id, channel }: APIInteraction, text: string): ChatRequest {
  const name = user?.username ?? '';
  return { account: user?.id, name, channel: guild_id === undefined ? undefined : channel?.id, text, key: id };
}

const valuesOf = (options: readonly APIApplicationCommandInteractionDataOption[] = []) =>
  Object.fromEntries(options.flatMap((option) => ('value' in option ? [[option.name, String(option.value)]] : [])));

/** Turns each kind of interaction into a request to the desk. */
export class Interactions {
  constructor(
    private readonly api: API,
    private readonly desk: Desk,
    private readonly audit: AuditFromHere,
    private readonly links: Links,
  ) {}

  async handle(interaction: APIInteraction): Promise<void> {
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.suggest(interaction);
    if (interaction.type === InteractionType.MessageComponent) {
      const { data } = interaction;
      const step = stepIn(data.custom_id, 'values' in data ? data.values : []);
      return step ? this.auditFor(interaction, step) : this.command(interaction, data.custom_id);
    }
    if (interaction.type !== InteractionType.ApplicationCommand) return;
    const { data } = interaction;
    if (data.type === ApplicationCommandType.Message) {
      return this.auditFor(
        interaction,
        data.name === AUDIT_UP_TO ? { last: data.target_id } : { first: data.target_id },
      );
    }
    if (data.type !== ApplicationCommandType.ChatInput) return;
    // A client may still offer a command that an earlier release registered.
    return this.command(interaction, isCommand(data.name) ? commandText(data.name, valuesOf(data.options)) : data.name);
  }

  private async command(interaction: APIInteraction, text: string): Promise<void> {
    const [name = ''] = text.split(' ', 1);
    const answers = isCommand(name) ? COMMANDS[name].answers : 'fight';
    const request = requestOf(interaction, text);
    const lacked = request.channel === undefined ? [] : lacking(interaction.app_permissions, toSpeakIn(interaction));
    // A fight that the bot could not tell would be played blind.
    const isMute = lacked.length > 0 && answers !== 'sender';
    const exchange = this.exchangeFor(interaction);
    await exchange.defer(answers === 'channel' && !isMute ? 'channel' : 'sender');
    await exchange.reply(isMute ? { to: 'sender', text: askFor(lacked) } : await this.desk.answer(request));
  }

  private async suggest(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const { id, token, data } = interaction;
    const focused = data.options.find((option) => 'focused' in option && option.focused)?.name ?? '';
    const request = requestOf(interaction, valuesOf(data.options)[focused] ?? '');
    const late = new Promise<[]>((resolve) => setTimeout(resolve, SUGGESTING_MS, []).unref());
    const offers = await Promise.race([this.desk.complete(request, data.name, focused), late]);
    const choices = offers.map(({ label, command }) => ({ name: label, value: command }));
    await this.api.interactions.createAutocompleteResponse(id, token, { choices });
  }

  private async auditFor(interaction: APIInteraction, request: AuditRequest): Promise<void> {
    const exchange = this.exchangeFor(interaction);
    await exchange.defer('sender');
    try {
      const { text, rows } = await this.audit.answer(interaction, request);
      await exchange.show({ text }, rows);
    } catch (error) {
      const isRefusal = error instanceof Refusal;
      await exchange.reply({
        to: 'sender',
        text: isRefusal ? error.message : 'That did not work. Try again in a moment.',
      });
      if (!isRefusal) throw error;
    }
  }

  private exchangeFor(interaction: APIInteraction): Exchange {
    return new Exchange(this.api, interaction, this.links.to(''));
  }
}
