import { Module } from '@nestjs/common';
import { AccessModule } from './access/access.module';

@Module({
  imports: [
    // One a line.
    AccessModule,
  ],
})
export class AppModule {}
