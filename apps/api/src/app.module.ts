import { type DynamicModule, Module } from '@nestjs/common';
import type { Logger } from 'pino';
import { AccessGuard } from './access/access.guard';
import { DiscordSignInController } from './access/discord-sign-in.controller';
import { ErasureController } from './access/erasure.controller';
import { JoiningController } from './access/joining.controller';
import { HistoriesController } from './access/histories.controller';
import { MembersController } from './access/members.controller';
import { BackupsController } from './backups/backups.controller';
import { CharactersController } from './characters/characters.controller';
import { SheetsController } from './characters/sheets.controller';
import { ChatController } from './chat/chat.controller';
import { CommunityController } from './community/community.controller';
import { DiceController } from './dice/dice.controller';
import { DisputesController } from './disputes/disputes.controller';
import { DuelsController } from './duels/duels.controller';
import { EvidenceController } from './encounters/evidence.controller';
import { FollowController } from './encounters/follow.controller';
import { HidingController } from './encounters/hiding.controller';
import { PlayController } from './encounters/play.controller';
import { ReplayController } from './encounters/replay.controller';
import { RulesetsController } from './encounters/rulesets.controller';
import { RulingsController } from './encounters/rulings.controller';
import { SharingController } from './encounters/sharing.controller';
import { TagsController } from './encounters/tags.controller';
import { GamesController } from './games/games.controller';
import { HealthController } from './health/health.controller';
import { CopiesController } from './imports/copies.controller';
import { HudController } from './hud/hud.controller';
import { ImportsController } from './imports/imports.controller';
import { SubmissionsController } from './imports/submissions.controller';
import { InboxController } from './inbox/inbox.controller';
import { EventStreams } from './live/event-streams';
import { Metrics } from './observability/metrics';
import { MetricsController } from './observability/metrics.controller';
import { ProjectionsController } from './read-models/projections.controller';
import { SearchController } from './search/search.controller';
import { BoardsController } from './standings/boards.controller';
import { EmbedsController } from './standings/embeds.controller';
import { FeedController } from './standings/feed.controller';
import { FightRatingsController } from './standings/fight-ratings.controller';
import { SeasonsController } from './standings/seasons.controller';
import { UnreviewedController } from './standings/unreviewed.controller';
import { TablesController } from './tables/tables.controller';
import { LOGGER } from './tokens';
import { WebhookController } from './webhook/webhook.controller';

@Module({
  // In the order of the OpenAPI document.
  controllers: [
    HealthController,
    MetricsController,
    ProjectionsController,
    BackupsController,
    MembersController,
    ErasureController,
    JoiningController,
    DiscordSignInController,
    CommunityController,
    PlayController,
    HudController,
    ReplayController,
    FollowController,
    SharingController,
    TagsController,
    RulingsController,
    HidingController,
    EvidenceController,
    RulesetsController,
    GamesController,
    DuelsController,
    InboxController,
    DisputesController,
    WebhookController,
    ChatController,
    ImportsController,
    SubmissionsController,
    CopiesController,
    CharactersController,
    SheetsController,
    TablesController,
    SearchController,
    BoardsController,
    EmbedsController,
    FeedController,
    FightRatingsController,
    UnreviewedController,
    SeasonsController,
    DiceController,
    HistoriesController,
  ],
  providers: [AccessGuard, EventStreams, Metrics],
})
export class AppModule {
  /** The libraries know nothing of Nest, so each of their objects is provided ready-made, under its class. */
  static around(services: readonly object[], log: Logger): DynamicModule {
    const providers = services.map((service) => ({ provide: service.constructor, useValue: service }));
    return { module: AppModule, providers: [...providers, { provide: LOGGER, useValue: log }] };
  }
}
