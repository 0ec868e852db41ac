import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';
import { CommunityModule } from './community/community.module';

@Module({
  imports: [
    // One a line.
    AccessModule,
    CommunityModule,
  ],
})
export class AppModule {}
