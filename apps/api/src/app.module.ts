import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CharactersModule } from './characters/characters.module';
import { CommunityModule } from './community/community.module';
import { DisputesModule } from './disputes/disputes.module';
import { EncountersModule } from './encounters/encounters.module';
import { WebhookModule } from './webhook/webhook.module';
import { ImportsModule } from './imports/imports.module';
import { DiceModule } from './dice/dice.module';
import { SearchModule } from './search/search.module';
import { StandingsModule } from './standings/standings.module';

@Module({
  imports: [
    // One a line.
    AccessModule,
    CommunityModule,
    EncountersModule,
    DisputesModule,
    WebhookModule,
    ImportsModule,
    CharactersModule,
    SearchModule,
    StandingsModule,
    DiceModule,
  ],
})
export class AppModule {}
