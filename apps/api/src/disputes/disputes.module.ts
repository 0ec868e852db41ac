import { Global, Module } from '@nestjs/common';
import { DisputeCheck } from '../encounters/dispute-check';
import { EncountersModule } from '../encounters/encounters.module';
import { DisputesController } from './disputes.controller';
import { Disputes } from './disputes.service';
import { Dockets } from './dockets';
import { Hearings } from './hearings';
import { Queue } from './queue.service';

@Global()
@Module({
  imports: [EncountersModule],
  controllers: [DisputesController],
  providers: [Disputes, Dockets, Hearings, Queue, { provide: DisputeCheck, useExisting: Disputes }],
  exports: [DisputeCheck],
})
export class DisputesModule {}
