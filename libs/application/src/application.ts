import type { Logger } from 'pino';
import type { EventStore, Repository } from '#event-store';
import type { Keyring } from '#evidence';
import { Leaderboards, type ReadModels } from '#projections';
import { BackgroundJobs } from './background-jobs';
import { ChannelAudits } from './channel-audits/channel-audits';
import { Backups, type BackupSchedule } from './backups/backups';
import { Careers } from './characters/careers';
import { CharacterPins } from './characters/character-pins';
import { Characters } from './characters/characters';
import { Rosters } from './characters/rosters';
import { Bots } from './chat/bots';
import { Channels } from './chat/channels';
import { ChosenCharacters } from './chat/chosen-characters';
import { LinkCodes } from './chat/link-codes';
import type { Clock } from './clock';
import { Authenticator } from './community/authenticator';
import { Community } from './community/community';
import type { DiscordApplication } from './community/discord-oauth';
import { DiscordSignIn } from './community/discord-sign-in';
import { InvitationLists } from './community/invitation-lists';
import { JoiningLink } from './community/joining-link';
import { LostKeys } from './community/lost-keys';
import { MemberStream } from './community/member-stream';
import { Members } from './community/members';
import { Seasons } from './community/seasons';
import { Conflicts } from './conflicts';
import { DiceStatistics } from './dice/dice-statistics';
import { Disputes } from './disputes/disputes';
import { Queue } from './disputes/queue';
import { Rulings } from './disputes/rulings';
import { Blocks } from './duels/blocks';
import { DuelFights } from './duels/duel-fights';
import { Duels } from './duels/duels';
import { Matchmaker } from './duels/matchmaker';
import { Embeds } from './embeds/embeds';
import { Encounters } from './encounters/encounters';
import { Evidence } from './encounters/evidence';
import { FightFiles } from './encounters/fight-files';
import { Balance } from './games/balance';
import { Games } from './games/games';
import { Publishing } from './games/publishing';
import { Departures } from './community/departures';
import { Erasures } from './erasure/erasures';
import { OwnData } from './erasure/own-data';
import { People } from './erasure/people';
import { FindingHistories } from './histories/finding-histories';
import { DraftTerms } from './imports/draft-terms';
import { HeldLogs } from './imports/held-logs';
import { ImportSettings } from './imports/import-settings';
import { Imports } from './imports/imports';
import { InboxRelays } from './inbox/inbox-relays';
import { tellOfWebhook } from './inbox/tell-of-webhook';
import { Inbox } from './inbox/inbox';
import { tellOfDisputes } from './inbox/tell-of-disputes';
import { tellOfDuels } from './inbox/tell-of-duels';
import { tellOfFights } from './inbox/tell-of-fights';
import { tellOfJoining } from './inbox/tell-of-joining';
import { tellOfSheets } from './inbox/tell-of-sheets';
import type { Links } from './links';
import { FightSearch } from './search/fight-search';
import { FightSummaries } from './search/fight-summaries';
import { BoardPreview } from './standings/board-preview';
import { Boards } from './standings/boards';
import { Ratings } from './standings/ratings';
import { ResultsFeed } from './standings/results-feed';
import { UnreviewedFights } from './standings/unreviewed-fights';
import { Copies } from './submissions/copies';
import { SubmissionDrafts } from './submissions/submission-drafts';
import { Submissions } from './submissions/submissions';
import { CommunityTables } from './tables/community-tables';
import { Announcer } from './webhook/announcer';
import { Webhook } from './webhook/webhook';
import { FightUploads } from './work/fight-uploads';
import { FightWork } from './work/fight-work';
import { WorkPool } from './work/work-pool';

/** What the use cases run on. Whoever hosts them starts and stops the read models, and closes the store. */
export interface Infrastructure {
  readonly store: EventStore;
  readonly repository: Repository;
  readonly readModels: ReadModels;
  readonly keyring: Keyring;
  readonly clock: Clock;
  readonly links: Links;
  readonly log: Logger;
  readonly adminKey: string;
  /** For signing in with Discord. Without it, that is off. */
  readonly discordApplication?: DiscordApplication | undefined;
  /** Without it, this node takes no backups. */
  readonly backupSchedule?: BackupSchedule | undefined;
  /** Throws while this node must not write. */
  readonly requireReady: () => void;
}

/** Every use case. Each is made from those above it, so none can be missing, and none can depend on itself. */
export function createApplication(infrastructure: Infrastructure) {
  const { store, repository, readModels, keyring, clock, links, log, adminKey, requireReady } = infrastructure;
  const jobs = new BackgroundJobs(readModels, requireReady, log);
  const pool = new WorkPool();
  const work = new FightWork(pool);

  const authenticator = new Authenticator(repository, adminKey);
  const memberStream = new MemberStream(repository, keyring, authenticator, links);
  const members = new Members(memberStream);
  const invitationLists = new InvitationLists(memberStream);
  const joiningLink = new JoiningLink(memberStream, clock);
  const discordSignIn = new DiscordSignIn(memberStream, infrastructure.discordApplication);
  const games = new Games(repository);
  const community = new Community(repository, games);
  const seasons = new Seasons(repository);
  const webhook = new Webhook(repository, keyring, links);
  const announcer = new Announcer(repository, readModels, keyring, members, links, log, jobs);

  const conflicts = new Conflicts(repository, readModels, community, clock);
  const lostKeys = new LostKeys(memberStream, members, conflicts);
  const tables = new CommunityTables(repository, readModels, members, games);
  const careers = new Careers(repository, readModels, members, community, conflicts, tables, games);
  const characters = new Characters(repository, readModels, members, careers, conflicts, tables, games);
  const rosters = new Rosters(repository, readModels, members, careers, conflicts, tables, games);

  const pins = new CharacterPins(careers);
  const files = new FightFiles(community, members, pins, tables, games);
  const encounters = new Encounters(repository, keyring, readModels, links, files, pins, conflicts);
  const evidence = new Evidence(encounters, keyring, clock, store, pool);
  const uploads = new FightUploads(pool, encounters);
  const summaries = new FightSummaries(repository, work);
  const search = new FightSearch(readModels, summaries, games);
  const dice = new DiceStatistics(readModels, encounters, games);

  const blocks = new Blocks(repository, members);
  const matchmaker = new Matchmaker(careers, members, blocks, files, games);
  const duelFights = new DuelFights(repository, keyring, matchmaker, readModels, clock, jobs);
  const duels = new Duels(repository, readModels, clock, members, blocks, matchmaker, duelFights);

  const leaderboards = new Leaderboards(readModels, log);
  const boards = new Boards(readModels, leaderboards, seasons, community, games);
  const ratings = new Ratings(repository, readModels, leaderboards, seasons, careers, encounters, summaries);
  const unreviewed = new UnreviewedFights(repository, readModels, encounters, work, jobs);
  const feed = new ResultsFeed(readModels, community, games);
  const embeds = new Embeds(boards, community, links, games);
  const histories = new FindingHistories(repository, readModels, members, work);

  const disputes = new Disputes(repository, readModels, clock, encounters, community, members, conflicts, jobs);
  const queue = new Queue(readModels, disputes, encounters, work);
  const rulings = new Rulings(encounters, keyring, disputes, new BoardPreview(readModels, leaderboards), files, work);

  const inbox = new Inbox(repository, readModels, clock, links, members, {
    duel: tellOfDuels(duels),
    fight: tellOfFights(encounters),
    dispute: tellOfDisputes(disputes, community),
    character: tellOfSheets(careers),
    joining: tellOfJoining(joiningLink),
    webhook: tellOfWebhook(webhook),
  });
  const relays = new InboxRelays(repository, readModels, members, inbox);

  const linkCodes = new LinkCodes(repository, keyring, members);
  const channels = new Channels(repository, readModels, encounters);
  const chosenCharacters = new ChosenCharacters(repository);
  const bots = new Bots(repository, clock);

  const importSettings = new ImportSettings(repository);
  const logs = new HeldLogs(pool, importSettings);
  const imports = new Imports(
    pool,
    logs,
    importSettings,
    new DraftTerms(files, community, clock, conflicts),
    encounters,
  );
  const submissionDrafts = new SubmissionDrafts(imports, conflicts);
  const submissions = new Submissions(readModels, submissionDrafts, imports, disputes);
  const channelAudits = new ChannelAudits(readModels, pool, importSettings, imports, submissionDrafts, submissions);
  const copies = new Copies(pool, importSettings, imports, encounters);
  const publishing = new Publishing(repository, readModels, pool, games, members, community, tables);
  const balance = new Balance(pool, games, community, tables);

  const people = new People(repository, readModels, memberStream);
  const erasures = new Erasures(repository, memberStream, people, conflicts, duelFights, jobs);
  const departures = new Departures(members, duelFights);
  const sources = { careers, encounters, duels, blocks, inbox, relays, histories, chosenCharacters };
  const ownData = new OwnData(repository, clock, memberStream, people, sources);
  const backups = new Backups(store, clock, infrastructure.backupSchedule, jobs);

  return {
    useCases: {
      ...{ departures, erasures, ownData, backups },
      ...{ games, publishing, balance },
      ...{ linkCodes, channels, chosenCharacters, bots },
      ...{ authenticator, members, community, seasons, webhook, announcer, careers, characters, rosters },
      ...{ duels, blocks, matchmaker, inbox },
      ...{ invitationLists, joiningLink, discordSignIn, lostKeys },
      ...{ encounters, evidence, search, dice, leaderboards, boards, ratings, feed, disputes, queue, rulings },
      ...{ tables, work, uploads },
      ...{ unreviewed, importSettings, logs, imports },
      ...{ submissionDrafts, submissions, copies, embeds, histories },
      ...{ relays, channelAudits },
    },
    /** Finishes the background work in hand. */
    async stop(): Promise<void> {
      leaderboards.stop();
      await Promise.all([jobs.stop(), pool.stop()]);
    },
  };
}

export type Application = ReturnType<typeof createApplication>;
export type UseCases = Application['useCases'];
