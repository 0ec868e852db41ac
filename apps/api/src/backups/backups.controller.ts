import { Controller, Get } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { Backups, type BackupStatus } from '#application';
import { Access } from '../access/access.decorators';

@ApiTags('operations')
@Controller('v1/backups')
export class BackupsController {
  constructor(private readonly backups: Backups) {}

  @Get()
  @Access('admin')
  @ApiOperation({ summary: "This node's scheduled backups, and the age of the last" })
  status(): Promise<BackupStatus> {
    return this.backups.status();
  }
}
