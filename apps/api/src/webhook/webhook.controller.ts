import { Body, Controller, Delete, Get, HttpCode, Post, Put } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Webhook } from '#application';
import type { WebhookTest, WebhookView } from '#community';
import type { CommandContext } from '#event-store';
import { Access } from '../access/access.decorators';
import { Context } from '../http/command-context';
import { ChangeDto, TextField } from '../http/dto';

class SetWebhookDto extends ChangeDto {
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
  set(@Context() context: CommandContext, @Body() { url, was }: SetWebhookDto): Promise<WebhookView> {
    return this.webhook.set(context, url, { was });
  }

  @Delete()
  @Access('admin')
  @ApiOperation({ summary: 'Stop announcing' })
  remove(@Context() context: CommandContext): Promise<WebhookView> {
    return this.webhook.remove(context);
  }

  @Post('test')
  @HttpCode(200)
  @Access('admin')
  @ApiOperation({ summary: 'Send a test message, and say whether it arrived. Nothing is stored' })
  test(): Promise<WebhookTest> {
    return this.webhook.test();
  }
}
