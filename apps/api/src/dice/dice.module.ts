import { Module } from '@nestjs/common';
import { EncountersModule } from '../encounters/encounters.module';
import { DiceController } from './dice.controller';
import { DiceStatistics } from './dice.service';

@Module({ imports: [EncountersModule], controllers: [DiceController], providers: [DiceStatistics] })
export class DiceModule {}
