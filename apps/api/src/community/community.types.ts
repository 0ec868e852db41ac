export type HouseRules = Readonly<Record<string, unknown>>;

export interface CommunitySettings {
  readonly name: string;
  /** How long after a fight ends its participants may contest it. */
  readonly disputeWindowDays: number;
  /** By ruleset: the house rules that a fight opens with unless it names its own. */
  readonly houseRules: Readonly<Record<string, HouseRules>>;
}
