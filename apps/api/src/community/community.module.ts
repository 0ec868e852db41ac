import { Global, Module } from '@nestjs/common';
import { CommunityController } from './community.controller';
import { Community } from './community.service';

@Global()
@Module({ controllers: [CommunityController], providers: [Community], exports: [Community] })
export class CommunityModule {}
