import { findChromium, launchChromium, NO_CHROMIUM } from '../browser/support/chromium.cjs';
import { duel, recordedActions } from './core/fights.mjs';
import { median } from './core/measure.mjs';
import { KEY, startService } from './core/processes.mjs';

const ACTIONS = 5_000;
const SHORT_FIGHT = 50;
const JUMPS = 200;
const TARGET_MS = 100;

/* global document, HTMLInputElement, requestAnimationFrame -- this function runs in the page */
async function timeJumps(targets) {
  const scrubber = document.querySelector('input[type=range]');
  const { set } = Object.getOwnPropertyDescriptor(HTMLInputElement.prototype, 'value');
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const shows = (action) =>
    document.querySelector(`article[aria-label="Action ${action}"]`) &&
    document.querySelector('.action-list [aria-current=true] .number')?.textContent === String(action);

  const times = [];
  for (const action of targets) {
    const start = performance.now();
    set.call(scrubber, action);
    scrubber.dispatchEvent(new Event('input', { bubbles: true }));
    do await painted();
    while (!shows(action));
    times.push(performance.now() - start);
  }
  return times;
}

async function measure(page, service, length) {
  const { id } = await service.post('/v1/encounters', { ...duel(), actions: recordedActions(length) });
  const start = performance.now();
  await page.goto(`${service.url}/fights/${id}`);
  await page.getByRole('article', { name: `Action ${length}` }).waitFor();
  const loaded = performance.now() - start;
  await page.getByText('Record verified').waitFor();

  // Each jump is far enough that no row of the timeline stays in sight.
  const targets = Array.from({ length: JUMPS }, (_, jump) => 1 + Math.floor(((jump * 0.618) % 1) * length));
  const times = (await page.evaluate(timeJumps, targets)).toSorted((a, b) => a - b);
  const [usual, most, slowest] = [median(times), times[Math.floor(JUMPS * 0.95)], times.at(-1)].map(Math.round);
  const spread = `median ${usual} ms, 95th percentile ${most} ms, slowest ${slowest} ms`;
  console.log(`  ${length} actions: shown after ${Math.round(loaded)} ms; ${JUMPS} jumps: ${spread}`);
  return { usual, most };
}

/** From a move of the scrubber until the action, the combatants and the timeline have all been painted. */
export async function scrubbing() {
  if (!findChromium()) return console.log(`  Skipped. ${NO_CHROMIUM}`);
  const service = await startService();
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width: 1360, height: 1100 } });
    page.setDefaultTimeout(120_000);
    await page.goto(`${service.url}/sign-in#key=${KEY}`);
    await page.waitForURL('**/fights');
    const floor = await measure(page, service, SHORT_FIGHT);
    const { usual, most } = await measure(page, service, ACTIONS);
    const verdict = most <= TARGET_MS ? 'met' : 'MISSED';
    console.log(
      `  ratio of medians ${(usual / floor.usual).toFixed(2)}; target ${TARGET_MS} ms at the 95th percentile: ${verdict}`,
    );
  } finally {
    await browser.close();
    await service.stop();
  }
}
