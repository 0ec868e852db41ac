import type { Page } from 'playwright-core';
import { expectAccessible, press, see } from '.';

/** The tower fight's one finding. */
export const SLIP = /\b32\b.*\b37\b|\b37\b.*\b32\b/;

const FIGHTERS = [
  { Name: 'Cinder Vale', Level: '12', 'Weapon tier': '3', 'Armor tier': '1' },
  { Name: 'Rusty Bolt', Level: '15', 'Weapon tier': '2', 'Armor tier': '2' },
];

export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

export async function paste(page: Page, log: string) {
  await page.getByLabel('Paste a log').fill(log);
  await press(page, 'Read the log');
  await see(page, /^\d+ messages?$/);
}

export async function chooseGame(page: Page, game: string) {
  await press(page, 'Name the fighters');
  await page.getByLabel('Game').selectOption(game);
}

export async function draft(page: Page) {
  await press(page, 'Draft the fight');
  await see(page, 'Who is who');
}

export async function addFighter(page: Page, number: number, fields: Record<string, string>) {
  await press(page, 'Add someone unregistered');
  const sheet = page.getByRole('group', { name: `Combatant ${number}` });
  for (const [label, value] of Object.entries(fields))
    await sheet.getByLabel(label, { exact: true }).first().fill(value);
}

/** Types in the tower fight's two sheets, and drafts. */
export async function nameTheFighters(page: Page) {
  await chooseGame(page, 'foe-journeys');
  for (const [index, fields] of FIGHTERS.entries()) await addFighter(page, index + 1, fields);
  await expectAccessible(page);
  await draft(page);
}

/** Takes up the offer of these registered characters, and drafts. */
export async function pickTheFighters(page: Page, game: string, ...names: string[]) {
  await chooseGame(page, game);
  for (const name of names) await press(page, `Add ${name} Registered`);
  await draft(page);
}

/** Says that the tower fight's slip was this number instead. */
export async function editTheSlip(page: Page, needed: string) {
  await press(page.getByRole('article', { name: 'Action 8' }), 'Edit');
  await page.getByRole('dialog').getByLabel('Needed', { exact: true }).fill(needed);
}

/** Gives the recorded fight's id. */
export async function record(page: Page): Promise<string> {
  await press(page, 'Record the fight');
  await page.waitForURL(/\/fights\/[\da-f-]{36}/);
  return /fights\/([\da-f-]{36})/.exec(page.url())?.[1] ?? '';
}
