import { Module } from '@nestjs/common';
import { EncountersModule } from '../encounters/encounters.module';
import { DraftTerms } from './draft-terms';
import { HeldLogs } from './held-logs';
import { ImportSettings } from './import-settings';
import { ImportsController } from './imports.controller';
import { Imports } from './imports.service';
import { LogWorker } from './log-worker';

@Module({
  imports: [EncountersModule],
  controllers: [ImportsController],
  providers: [Imports, DraftTerms, HeldLogs, ImportSettings, LogWorker],
})
export class ImportsModule {}
