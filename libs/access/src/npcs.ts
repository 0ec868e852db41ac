import type { Identity } from '#engine';

const isNpc = ({ npc, character }: Identity) => npc && character === undefined;

/**
 * An NPC does not make its GM a party. A GM acts for everyone as it is, so one who is named as the player of NPCs
 * alone is left out. A registered character is never such an NPC: it has a rating and wounds at stake.
 */
export function npcsFreedFrom(gms: readonly string[], cast: readonly Identity[]) {
  const bystanders = gms.filter((gm) => !cast.some((one) => one.owner === gm && !isNpc(one)));
  return <One extends Identity>(one: One): One => {
    const { owner, ...rest } = one;
    return owner !== undefined && isNpc(one) && bystanders.includes(owner) ? (rest as One) : one;
  };
}
