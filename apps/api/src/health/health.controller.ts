import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { ReadModels } from '#projections';
import { Access } from '../access/access.decorators';
import { ServerKeyCheck } from '../settings/server-key-check';

const PROBE_PATIENCE_MS = 1000;

@ApiTags('operations')
@Controller('health')
export class HealthController {
  constructor(
    private readonly readModels: ReadModels,
    private readonly serverKeyCheck: ServerKeyCheck,
  ) {}

  @Get('live')
  @Access('public')
  @ApiOperation({ summary: 'Whether the process answers at all' })
  live(): { status: string } {
    return { status: 'live' };
  }

  @Get('ready')
  @Access('public')
  @ApiOperation({ summary: '200 once the store answers and the projections have caught up, else 503' })
  async ready(): Promise<{ status: string }> {
    this.serverKeyCheck.requirePassed();
    await this.readModels.caughtUp(PROBE_PATIENCE_MS);
    return { status: 'ready' };
  }
}
