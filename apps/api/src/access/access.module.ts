import { Global, Module } from '@nestjs/common';
import { AccessGuard } from './access.guard';
import { Authenticator } from './authenticator';
import { MembersController } from './members.controller';
import { Members } from './members.service';

@Global()
@Module({
  controllers: [MembersController],
  providers: [AccessGuard, Authenticator, Members],
  exports: [Authenticator, Members],
})
export class AccessModule {}
