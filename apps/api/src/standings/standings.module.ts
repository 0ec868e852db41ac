import { Global, Module } from '@nestjs/common';
import { EncountersModule } from '../encounters/encounters.module';
import { RatingPreview } from '../encounters/rating-preview';
import { BoardsController } from './boards.controller';
import { Boards } from './boards.service';
import { FeedController } from './feed.controller';
import { FightRatingsController } from './fight-ratings.controller';
import { FightRatingsService } from './fight-ratings.service';
import { Ladders } from './ladders.service';
import { BoardPreview } from './preview.service';
import { SeasonsController } from './seasons.controller';
import { Seasons } from './seasons.service';

@Global()
@Module({
  imports: [EncountersModule],
  controllers: [BoardsController, FeedController, FightRatingsController, SeasonsController],
  providers: [Ladders, Boards, Seasons, FightRatingsService, { provide: RatingPreview, useClass: BoardPreview }],
  exports: [RatingPreview],
})
export class StandingsModule {}
