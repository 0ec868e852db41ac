import { mayGiveRole, type Member, type Role, ROLES } from '#access';
import { MAX_MEMBER_NAME } from '#community';
import { isVisible, lookOf, quoted } from '#engine';
import { type CsvRow, type CsvTable, readCsv } from '#files';
import { Refusal } from '#refusal';

const MAX_INVITEES = 500;
const MOST_FAULTS_TOLD = 10;
const OTHER_HEADINGS = [
  'names',
  'player',
  'players',
  'player name',
  'member',
  'members',
  'display name',
  'nickname',
  'username',
];
/** How a chat program or a word processor marks the items of a list. */
const BULLET = /^(?:[-*•]|\d+[.)])\s+/;

export interface Invitee {
  readonly row: number;
  readonly name: string;
  readonly role: Role;
}

function readTable(bytes: Uint8Array, encoding: string | undefined): CsvTable {
  const refusal = () => new Refusal('too-large', `A list holds up to ${MAX_INVITEES} names.`);
  const rowLimit = { most: MAX_INVITEES, refusal };
  const options = { keyColumn: 'name', withoutHeader: ['name', 'role'], encoding, rowLimit };
  const table = readCsv(bytes, { ...options, alsoHeaded: OTHER_HEADINGS });
  // "Wren, player" is a person and their role, though Player can head a column.
  const [, second, ...rest] = table.header;
  return second?.toLowerCase() === 'player' && !rest.some(Boolean) ? readCsv(bytes, options) : table;
}

/** A table with a column of names and perhaps one of roles, or just a name on each line. One bad row refuses it all. */
export function readInvitees(bytes: Uint8Array, inviter: Member, encoding?: string) {
  const { header, rows, warning } = readTable(bytes, encoding);
  if (rows.length === 0) throw new Refusal('invalid', 'The list has no names in it.');
  const headings = header.map(lookOf);
  const [nameAt = 0] = ['name', ...OTHER_HEADINGS]
    .map((each) => headings.indexOf(lookOf(each)))
    .filter((at) => at >= 0);
  const roleAt = headings.indexOf(lookOf('role'));

  function read({ row, cells }: CsvRow): Invitee | string {
    const name = (cells[nameAt] ?? '').replace(BULLET, '').replace(/\s+/g, ' ');
    const typedRole = cells[roleAt] || 'player';
    const role = ROLES.find((each) => each === typedRole.toLowerCase());
    const advice = 'Put each person on a line of their own, or head the column of names "name".';
    if (cells.slice(header.length).some(Boolean)) return `Row ${row} has too many cells. ${advice}`;
    if (!isVisible(name)) return `Row ${row} has no name.`;
    if (name.length > MAX_MEMBER_NAME) return `Row ${row}: a name has up to ${MAX_MEMBER_NAME} characters.`;
    if (!role) return `Row ${row}: ${quoted(typedRole)} is not one of the roles ${ROLES.join(', ')}. ${advice}`;
    return mayGiveRole(inviter, role) ? { row, name, role } : `Row ${row}: only an admin may give the ${role} role.`;
  }

  const results = rows.map(read);
  const faults = results.filter((result) => typeof result === 'string');
  if (faults.length > 0) {
    const more = faults.length > MOST_FAULTS_TOLD ? [`And ${faults.length - MOST_FAULTS_TOLD} more rows.`] : [];
    throw new Refusal('invalid', [...faults.slice(0, MOST_FAULTS_TOLD), ...more, 'Nobody was invited.'].join('\n'));
  }
  // A person called Player would pass for a heading, and those above them for a title.
  const first = rows[0]?.row ?? 1;
  const passedOver = first > 2 ? [`The names begin at row ${first}. What stands above was taken for headings.`] : [];
  return {
    invitees: results.filter((result) => typeof result !== 'string'),
    warnings: [...(warning ? [warning] : []), ...passedOver],
  };
}
