import { Controller, Get, Header } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { prometheusContentType } from 'prom-client';
import { Access } from '../access/access.decorators';
import { Metrics } from './metrics';

@ApiTags('operations')
@Controller('metrics')
export class MetricsController {
  constructor(private readonly metrics: Metrics) {}

  @Get()
  @Access('player')
  @Header('content-type', prometheusContentType)
  @ApiOperation({ summary: "This node's metrics, for Prometheus" })
  text(): Promise<string> {
    return this.metrics.text();
  }
}
