import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CommunityModule } from './community/community.module';
import { EncountersModule } from './encounters/encounters.module';

@Module({
  imports: [
    // One a line.
    AccessModule,
    CommunityModule,
    EncountersModule,
  ],
})
export class AppModule {}
