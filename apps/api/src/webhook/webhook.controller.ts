import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Access } from '../access/access.decorators';
import { TextField } from '../http/dto';
import { Intended, type Intent } from '../http/intent';
import { Webhook } from './webhook.service';
import type { WebhookTest, WebhookView } from './webhook.types';

class SetWebhookDto {
  @TextField(2000, { description: "As copied from a Discord channel's Integrations page." })
  url!: string;
}

@ApiTags('community')
@Controller('v1/settings/webhook')
export class WebhookController {
  constructor(private readonly webhook: Webhook) {}

  @Get()
  @Access('admin')
  @ApiOperation({ summary: "The webhook's host, and how its last delivery went" })
  view(): Promise<WebhookView> {
    return this.webhook.view();
  }

  @Put()
  @Access('admin')
  @ApiOperation({ summary: 'Announce disputes and rulings to a Discord-compatible webhook' })
  set(@Intended() intent: Intent, @Body() { url }: SetWebhookDto): Promise<WebhookView> {
    return this.webhook.set(intent, url);
  }

  @Delete()
  @Access('admin')
  @ApiOperation({ summary: 'Stop announcing' })
  remove(@Intended() intent: Intent): Promise<WebhookView> {
    return this.webhook.remove(intent);
  }

  @Post('test')
  @HttpCode(200)
  @Access('admin')
  @ApiOperation({ summary: 'Send a test message, and say whether it arrived. Nothing is stored' })
  test(): Promise<WebhookTest> {
    return this.webhook.test();
  }
}
