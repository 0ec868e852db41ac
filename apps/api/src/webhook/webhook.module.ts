import { Module } from '@nestjs/common';
import { Announcer } from './announcer';
import { WebhookController } from './webhook.controller';
import { Webhook } from './webhook.service';

@Module({ controllers: [WebhookController], providers: [Announcer, Webhook] })
export class WebhookModule {}
