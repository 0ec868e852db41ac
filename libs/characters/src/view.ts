import type { Member } from '#access';
import { type Character, pendingSheet, profileAt, sheetAt, type SheetVersion, wholeSheet } from './character';
import type { CharacterView, SheetView } from './view.types';

export interface Sight {
  /** Its owner or staff: they see its secrets, and sheets that are not approved. */
  readonly insider: boolean;
  /** The caller, with the role that they have over this character. */
  readonly actor: Member;
  /** The fight that leaves them only a player's powers over it. */
  readonly recusedBy: string | undefined;
  readonly nameOf: (member: string) => string;
}

export function viewCharacter(
  id: string,
  character: Character,
  revision: number,
  sight: Sight,
  at = Infinity,
): CharacterView {
  const { name, owner, faction } = profileAt(character, at);
  const inForce = sheetAt(character, at);
  const names = character.profiles.filter(({ since }) => Date.parse(since) <= at).map((profile) => profile.name);
  return {
    id,
    name,
    ruleset: character.ruleset,
    owner: owner === null ? null : { id: owner, name: sight.nameOf(owner) },
    faction,
    pending: pendingSheet(character) !== undefined,
    revision,
    you: { role: sight.actor.role, recusedBy: sight.recusedBy ?? null },
    registeredAt: character.registeredAt,
    formerNames: [...new Set(names)].filter((former) => former !== name),
    sheet: inForce ? sheetViewOf(inForce, sight).sheet : null,
    sheetVersion: inForce?.version ?? null,
    sheets: character.sheets
      .filter(({ status }) => sight.insider || status === 'approved')
      .map((sheet) => sheetViewOf(sheet, sight))
      .reverse(),
  };
}

/** A note or a reason may speak of a secret part, so they are shown only with the secrets. */
function sheetViewOf(sheet: SheetVersion, { insider: secrets, nameOf }: Sight): SheetView {
  const { version, status, proposed, decided } = sheet;
  return {
    version,
    status,
    sheet: secrets ? wholeSheet(sheet) : sheet.open,
    note: secrets ? sheet.note : null,
    proposedBy: { id: proposed.author, name: nameOf(proposed.author) },
    proposedAt: proposed.time,
    decidedBy: decided ? { id: decided.author, name: nameOf(decided.author) } : null,
    decidedAt: decided?.time ?? null,
    renews: sheet.renews ?? null,
    reason: secrets ? (sheet.reason ?? null) : null,
  };
}
