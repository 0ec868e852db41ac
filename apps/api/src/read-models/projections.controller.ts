import { Controller, Get, HttpCode, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { ReadModels, type ReadModelStatus } from '#projections';
import { Access } from '../access/access.decorators';

@ApiTags('operations')
@Controller('v1/projections')
export class ProjectionsController {
  constructor(private readonly readModels: ReadModels) {}

  @Get()
  @Access('admin')
  @ApiOperation({ summary: "This node's read models: their lag, any stopped streams, and a rebuild's progress" })
  status(): Promise<ReadModelStatus> {
    return this.readModels.status();
  }

  @Post('rebuild')
  @HttpCode(202)
  @Access('admin')
  @ApiOperation({ summary: "Rebuild this node's read models from the log while the old ones go on serving" })
  rebuild(): Promise<ReadModelStatus> {
    void this.readModels.rebuild();
    return this.readModels.status();
  }
}
