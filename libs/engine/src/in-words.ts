const ABBREVIATIONS = /\b(hp|ap|ac|dc|npc|gm|id)\b/gi;

/** A name from a schema or a rule, as people would write it: `startHp` is "Start HP". */
export function labelOf(name: string): string {
  const spaced = name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .replace(/[-_:]/g, ' ')
    .toLowerCase()
    .replace(ABBREVIATIONS, (letters) => letters.toUpperCase());
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** Any piece of a sheet or an action, on one line. */
export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return 'none';
  if ('name' in value && typeof value.name === 'string') return thingInWords(value.name, value);
  if ('entry' in value && typeof value.entry === 'string') {
    const { entry, ...own } = value;
    return thingInWords(value.entry, own);
  }
  return Object.entries(value).map(partInWords).join(', ') || 'none';
}

const inLowerCase = (name: string) => labelOf(name).replace(/\b[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());

const partInWords = ([name, part]: [string, unknown]) => `${inLowerCase(name)} ${inWords(part)}`;

/** An item or a skill: "Stimpak × 2 (healing, tier 1, amount 5)". What it lacks goes unsaid. */
function thingInWords(name: string, thing: object): string {
  const { count = 1, kind, ...parts } = thing as Readonly<Record<string, unknown>>;
  const details = Object.entries({ kind, ...parts }).flatMap(([part, value]: [string, unknown]) => {
    if (part === 'name' || value === false || inWords(value) === 'none') return [];
    if (value === true) return inLowerCase(part);
    if (part === 'kind') return inWords(value);
    return typeof value === 'object' ? `${inLowerCase(part)}: ${inWords(value)}` : partInWords([part, value]);
  });
  return `${name}${count === 1 ? '' : ` × ${inWords(count)}`}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
}
