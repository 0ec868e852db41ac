import { Global, Module } from '@nestjs/common';
import { CharacterPins } from '../encounters/character-pins';
import { Careers } from './careers.service';
import { CharactersController } from './characters.controller';
import { Characters } from './characters.service';
import { RegisterPins } from './pins.service';
import { Rosters } from './roster.service';
import { SheetsController } from './sheets.controller';

@Global()
@Module({
  controllers: [CharactersController, SheetsController],
  providers: [Careers, Characters, Rosters, { provide: CharacterPins, useClass: RegisterPins }],
  exports: [Careers, CharacterPins],
})
export class CharactersModule {}
