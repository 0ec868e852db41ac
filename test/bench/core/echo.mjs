// The floor for anything over HTTP: a Nest route on Fastify that validates a small body and sends it back.
import 'reflect-metadata';
import '../../../dist/apps/cli/src/tune-v8.js';
import { Body, Controller, Module, Post, ValidationPipe } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { IsString } from 'class-validator';

class ActionDto {}
for (const field of ['type', 'actor', 'target']) IsString()(ActionDto.prototype, field);

class EchoController {
  echo(body) {
    return body;
  }
}
Reflect.defineMetadata('design:paramtypes', [ActionDto], EchoController.prototype, 'echo');
Body()(EchoController.prototype, 'echo', 0);
Post('echo')(EchoController.prototype, 'echo', Object.getOwnPropertyDescriptor(EchoController.prototype, 'echo'));
Controller()(EchoController);

class EchoModule {}
Module({ controllers: [EchoController] })(EchoModule);

const app = await NestFactory.create(EchoModule, new FastifyAdapter(), { logger: false });
app.useGlobalPipes(new ValidationPipe({ transform: true, whitelist: true, forbidNonWhitelisted: true }));
await app.listen(0, '127.0.0.1');
console.log(await app.getUrl());
