import { readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { startTestService, type Client, type TestService } from '../../support';
import { findChromium, launchChromium, NO_CHROMIUM } from './chromium.cjs';

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WALK_MS = 300_000;

/** The real service with the built console, and a browser to visit it with. */
export class Site {
  service!: TestService;
  browser!: Browser;
  /** Uncaught errors, breaches of the content security policy, and requests to other hosts. Each fails the test. */
  readonly faults: string[] = [];
  /** The origins of local stand-ins, to which a page may go too. */
  readonly standIns: string[] = [];

  /** Opens a page in a browser of its own, signed in as `who` if given. */
  async visit(path: string, who?: Client, options: BrowserContextOptions = {}): Promise<Page> {
    const origin = this.service.url;
    const localStorage = who?.key ? [{ name: 'encounter-log.key', value: who.key }] : [];
    const context = await this.browser.newContext({
      baseURL: origin,
      viewport: { width: 1360, height: 900 },
      reducedMotion: 'reduce',
      permissions: ['clipboard-read', 'clipboard-write'],
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(Number(process.env['BROWSER_WAIT_MS'] ?? 60_000));
    const page = await context.newPage();
    page.on('pageerror', (error) => this.faults.push(String(error)));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && this.faults.push(line.text()));
    const isLocal = (url: string) => [origin, ...this.standIns].some((each) => url.includes(each));
    page.on('request', (request) => isLocal(request.url()) || this.faults.push(`Asked for ${request.url()}`));
    await page.goto(path);
    return page;
  }
}

/** Without Chromium these tests say that they are skipped, except in CI, where they fail. */
export function describeInBrowser(name: string, define: (site: Site) => void): void {
  const site = new Site();
  if (!findChromium() && !process.env['CI']) {
    process.stderr.write(`Skipped the browser tests of ${name}. ${NO_CHROMIUM}\n`);
    return describe.skip(name, () => define(site));
  }
  jest.setTimeout(WALK_MS);
  describe(name, () => {
    beforeAll(async () => {
      site.browser = await launchChromium();
      site.service = await startTestService({ rateLimitPerKey: 0 });
    });
    afterEach(async () => {
      for (const context of site.browser.contexts()) await context.close();
      expect(site.faults.splice(0)).toEqual([]);
    });
    afterAll(async () => {
      await site.browser?.close();
      await site.service?.stop();
    });
    define(site);
  });
}

/** Once nothing is loading: axe finds nothing serious, and the page does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.getByRole('heading', { level: 1 }).waitFor({ state: 'attached' });
  await page.locator('.skeleton').first().waitFor({ state: 'detached' });
  await page.evaluate(`window.axe ? undefined : void function () { ${AXE} }.call(window)`);
  const serious = await page.evaluate(`axe.run({ resultTypes: ['violations'] }).then(({ violations }) => violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join('\\n'))))`);
  expect(serious).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
}

export const press = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true }).click();

export const follow = (scope: Pick<Page, 'getByRole'>, name: string | RegExp) =>
  scope.getByRole('link', { name, exact: true }).click();

/** Waits for text to be on show. */
export const see = (scope: Pick<Page, 'getByText'>, text: string | RegExp) =>
  scope.getByText(text).filter({ visible: true }).first().waitFor();
