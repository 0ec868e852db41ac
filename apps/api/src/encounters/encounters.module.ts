import { Module } from '@nestjs/common';
import { Encounters } from './encounters.service';
import { EvidenceController } from './evidence.controller';
import { Evidence } from './evidence.service';
import { FightFiles } from './fight-files.service';
import { FollowController } from './follow.controller';
import { HidingController } from './hiding.controller';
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
    HidingController,
    EvidenceController,
    RulesetsController,
  ],
  providers: [Encounters, FightFiles, Rulings, Evidence],
  exports: [Encounters, FightFiles],
})
export class EncountersModule {}
