import { until } from '../until';
import { ALL_PERMISSIONS, BOT, type DiscordStandIn } from './stand-in';

/** Someone at a Discord client, who can send only what the bot has registered or shown. */
export class DiscordUser {
  readonly id: string;
  permissions = ALL_PERMISSIONS;

  constructor(
    private readonly discord: DiscordStandIn,
    readonly username: string,
    /** Where they are typing. Undefined for a direct message. */
    public channel?: string,
  ) {
    this.id = discord.newId();
  }

  get author() {
    return { id: this.id, username: this.username, global_name: null };
  }

  /** Gives the one message that is left of the bot's answer, or undefined if it took its deferral back. */
  slash(name: string, values: Record<string, string> = {}) {
    return this.answerTo(this.sendSlash(name, values));
  }

  sendSlash(name: string, values: Record<string, string> = {}) {
    return this.send(2, { type: 1, name, options: this.optionsOf(name, values) });
  }

  async suggestions(name: string, option: string, typed: string) {
    const options = this.optionsOf(name, { [option]: typed }).map((one) => ({ ...one, focused: true }));
    const interaction = this.send(4, { type: 1, name, options });
    return (await until(() => interaction.callback)).data.choices;
  }

  /** A button by its label, or a menu by its placeholder with the labels of what is chosen. */
  press(message, label: string, ...chosen: string[]) {
    const control = controlsOf(message).find((one) => (one.label ?? one.placeholder) === label);
    const values = control.options?.filter((one) => chosen.includes(one.label)).map(({ value }) => value);
    return this.send(3, { component_type: control.type, custom_id: control.custom_id, values }, message);
  }

  auditFrom(message, name = 'Audit from here') {
    return this.answerTo(this.send(2, { type: 3, name, target_id: message.id }));
  }

  async answerTo(interaction) {
    const isSettled = ({ callback, original }) =>
      callback && (!original || (!original.isLoading && original.content !== '…'));
    await until(() => isSettled(interaction));
    return interaction.original ?? interaction.followUps[0];
  }

  private optionsOf(name: string, values: Record<string, string>) {
    const known = this.discord.commands.find((command) => command.name === name).options.map((one) => one.name);
    expect(known).toEqual(expect.arrayContaining(Object.keys(values)));
    return Object.entries(values).map(([option, value]) => ({ type: 3, name: option, value }));
  }

  private send(type: number, data: object, message?: object) {
    const id = this.discord.newId();
    const place = this.discord.channels.get(this.channel ?? '');
    const sent = {
      ...{ id, type, data, message, token: `token-${id}`, application_id: BOT.id },
      app_permissions: String(place?.permissions ?? 0),
      channel: { id: this.channel ?? this.id, type: place?.type ?? 1, name: 'arena' },
      ...(place
        ? { guild_id: '800000000000000001', member: { user: this.author, permissions: String(this.permissions) } }
        : { user: this.author }),
    };
    const interaction = { sent, followUps: [] };
    this.discord.interactions.set(sent.token, interaction);
    this.discord.gateway.dispatch('INTERACTION_CREATE', sent);
    return this.discord.interactions.get(sent.token);
  }
}

export const controlsOf = (message) => (message.components ?? []).flatMap(({ components }) => components);
