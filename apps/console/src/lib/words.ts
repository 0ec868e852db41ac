import { inWords, labelOf } from '#engine';

export { inWords, labelOf };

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
