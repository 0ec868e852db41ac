import type { Page } from 'playwright-core';
import { press } from '.';

/** Sends whatever the form holds, and waits until the page has taken in what came of it. */
export async function send(page: Page, number: number): Promise<void> {
  await press(page, /^(Roll|Record) it$/);
  await page
    .getByRole('article', { name: `Action ${number}`, exact: true })
    .or(page.getByRole('alert'))
    .first()
    .waitFor();
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
  await page.locator('.spinning').waitFor({ state: 'detached' });
}

export const cardOf = (page: Page, number: number) =>
  page.getByRole('group', { name: new RegExp(`^Combatant ${number}`) });

export async function addUnregistered(page: Page, number: number, name: string) {
  await press(page, 'Add someone unregistered');
  const card = cardOf(page, number);
  await card.getByLabel('Name', { exact: true }).first().fill(name);
  return card;
}

/** Waits until the form is on this action. */
export const formIsOn = (page: Page, action: string) =>
  page
    .getByRole('group', { name: 'Legal actions' })
    .getByRole('button', { name: action, exact: true, pressed: true })
    .waitFor();

export const hasTheTurn = (page: Page, name: string) =>
  page.getByRole('listitem', { name, exact: true }).getByText('Turn', { exact: true }).waitFor();
