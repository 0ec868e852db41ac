import { Module } from '@nestjs/common';
import { SearchController } from './search.controller';
import { FightSearch } from './search.service';

@Module({ controllers: [SearchController], providers: [FightSearch] })
export class SearchModule {}
