import { Module } from '@nestjs/common';
import { Encounters } from './encounters.service';
import { FollowController } from './follow.controller';
import { PlayController } from './play.controller';
import { ReplayController } from './replay.controller';
import { RulesetsController } from './rulesets.controller';
import { RulingsController } from './rulings.controller';
import { Rulings } from './rulings.service';
import { SharingController } from './sharing.controller';

@Module({
  controllers: [
    PlayController,
    ReplayController,
    FollowController,
    SharingController,
    RulingsController,
    RulesetsController,
  ],
  providers: [Encounters, Rulings],
  exports: [Encounters],
})
export class EncountersModule {}
