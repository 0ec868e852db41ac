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

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function linesInWords(lines: readonly number[]): string {
  return `${lines.length === 1 ? 'line' : 'lines'} ${lines.join(', ')}`;
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** Never rounds a possibility to 0% or to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return '<0.1%';
  if (chance < 1 && chance > 0.999) return '>99.9%';
  return `${Number((chance * 100).toFixed(1))}%`;
}

/** Any piece of a sheet or an action, on one line. */
export function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string' || typeof value === 'number') return String(value);
  if (Array.isArray(value)) return value.map(inWords).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return 'none';
  if ('name' in value && typeof value.name === 'string') return thingInWords(value.name, value);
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

/** A resource or a status may be filed under its kind, as `item:Stimpak` is. It then goes by its own name. */
export function nameOfFiled(name: string): string {
  const [, kind, own] = /^([a-z-]+):(.+)$/s.exec(name) ?? [];
  if (kind === undefined || own === undefined) return labelOf(name);
  return kind === 'item' ? own : `${labelOf(kind)}: ${own}`;
}

export function kindOfFight(kind: string): string {
  return { pvp: 'PvP', pve: 'PvE' }[kind] ?? labelOf(kind);
}

export function timeSince(time: string): string {
  const minutes = Math.max(1, Math.floor((Date.now() - Date.parse(time)) / 60_000));
  if (minutes < 60) return counted(minutes, 'minute');
  return minutes < 48 * 60
    ? counted(Math.floor(minutes / 60), 'hour')
    : counted(Math.floor(minutes / (24 * 60)), 'day');
}

/** Good enough for the names of lists in a schema. */
export function singular(plural: string): string {
  return plural.replace(/ies$/, 'y').replace(/(?<=ss|us)es$|(?<![su])s$/, '');
}
