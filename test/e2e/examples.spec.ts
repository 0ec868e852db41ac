import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { StoreUnavailable } from '#event-store';
import { overriding, startTestService } from '../support';

const example = (name) => join(__dirname, '../../examples', name);

let service;
afterEach(() => service.stop());

it('the Node bot plays a duel to its end, and rolls nothing twice when an answer is lost', async () => {
  let lost = 0;
  const losingOneAnswer = (store) =>
    overriding(store, {
      async append(stream, revision, events) {
        const appended = await store.append(stream, revision, events);
        if (events[0].type === 'ActionDeclared' && lost++ === 0) throw new StoreUnavailable('The reply was lost.');
        return appended;
      },
    });
  service = await startTestService({}, { wrapStore: losingOneAnswer });
  const env = { ENCOUNTER_LOG_URL: service.url, ENCOUNTER_LOG_KEY: (await service.member('recorder')).key };
  const { stdout } = await promisify(execFile)(process.execPath, [example('duel-bot.mjs')], { env });

  const { body } = await service.admin.get(/^Fight: (.*)$/m.exec(stdout)[1]);
  expect(body.state.over).toBe(true);
  expect(stdout.match(/^#\d+/gm)).toEqual(Array.from({ length: body.actions }, (_, index) => `#${index + 1}`));
  expect(stdout).toContain(`Receipt: ${body.revision}:${body.hash}`);
});
