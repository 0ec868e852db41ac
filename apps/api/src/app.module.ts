import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CommunityModule } from './community/community.module';
import { DisputesModule } from './disputes/disputes.module';
import { EncountersModule } from './encounters/encounters.module';
import { WebhookModule } from './webhook/webhook.module';
import { ImportsModule } from './imports/imports.module';

@Module({
  imports: [
    // One a line.
    AccessModule,
    CommunityModule,
    EncountersModule,
    DisputesModule,
    WebhookModule,
    ImportsModule,
  ],
})
export class AppModule {}
