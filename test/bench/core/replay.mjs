import { Viewer } from '#access';
import { encounterAggregate, replay, streamOfEncounter, ViewerFilter } from '#encounters';
import { openEventStore, Repository } from '#event-store';
import { Keyring } from '#evidence';
import { duel, recordedActions } from './fights.mjs';
import { compare, perSecond, report, ROUNDS } from './measure.mjs';
import { KEY, startService } from './processes.mjs';

export async function coldReplay() {
  const service = await startService();
  const { id, revision } = await service.post('/v1/encounters', { ...duel(), actions: recordedActions(1_650) });
  await service.stop();
  const store = openEventStore({ dataDir: service.dataDir, readOnly: true });
  const [stream, events, keyring] = [streamOfEncounter(id), revision + 1, new Keyring(KEY)];

  const readAndParse = async () =>
    (await store.read(stream)).map(({ data, metadata }) => [JSON.parse(data), JSON.parse(metadata)]);
  // A new repository has nothing in memory: it reads every event, checks its hash and folds it, as after a restart.
  const replayAfresh = () =>
    new Repository({ store, keyring }).read(encounterAggregate, stream, ({ encounter }, head) => {
      const viewer = new Viewer(encounter, { member: { id: 'bench', role: 'staff' } });
      return JSON.stringify(replay({ encounter, head, viewer, filter: new ViewerFilter(encounter, viewer) }, {}));
    });

  const result = await compare(
    () => perSecond(events, readAndParse),
    () => perSecond(events, replayAfresh),
    4 * ROUNDS,
  );
  report(result, { what: `events replayed a second, of ${events}`, against: 'read and parsed', target: 1 / 3 });
  await store.close();
}
