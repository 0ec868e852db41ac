import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { ApiOperation, ApiProperty, ApiTags } from '@nestjs/swagger';
import { Type } from 'class-transformer';
import { ArrayMaxSize, IsArray, IsObject, Matches, ValidateNested } from 'class-validator';
import { type Role, ROLES } from '#access';
import { DiscordSignIn } from '#application';
import type { DiscordRoles, IssuedKey, MemberView, SignInWays } from '#community';
import type { CommandContext } from '#event-store';
import { Context } from '../http/command-context';
import { ChangeDto, ChoiceField, TextField } from '../http/dto';
import { Access } from './access.decorators';

const MAX_MAPPINGS = 50;

class DiscordCodeDto {
  @TextField(200, { description: 'The `code` that Discord sent the browser back with.' })
  code!: string;
}

class RoleMappingDto {
  @Matches(/^\d{15,20}$/, { message: "$property must be a role's id, which is a long number, and not its name" })
  @TextField(100, { example: '112233445566778899' })
  discordRole!: string;

  @ChoiceField(ROLES)
  role!: Role;
}

class DiscordRolesDto extends ChangeDto {
  @ApiProperty({ type: [RoleMappingDto] })
  @ValidateNested({ each: true })
  @Type(() => RoleMappingDto)
  @IsObject({ each: true })
  @ArrayMaxSize(MAX_MAPPINGS)
  @IsArray()
  roles!: RoleMappingDto[];
}

@ApiTags('members')
@Controller('v1')
export class DiscordSignInController {
  constructor(private readonly discord: DiscordSignIn) {}

  @Get('sign-in')
  @Access('public')
  @ApiOperation({ summary: 'Where to send a browser to sign in with Discord, if that is set up' })
  ways(): SignInWays {
    return this.discord.ways();
  }

  @Post('sign-in/discord')
  @Access('public')
  @ApiOperation({ summary: "Trade Discord's code for a key. A newcomer from the server becomes a member" })
  signIn(@Context() context: CommandContext, @Body() { code }: DiscordCodeDto): Promise<IssuedKey> {
    return this.discord.signIn(context, code);
  }

  @Post('me/accounts/discord')
  @Access('player')
  @ApiOperation({ summary: "Link your Discord account, by Discord's code" })
  link(@Context() context: CommandContext, @Body() { code }: DiscordCodeDto): Promise<MemberView> {
    return this.discord.link(context, code);
  }

  @Get('settings/discord-roles')
  @Access('admin')
  @ApiOperation({ summary: 'Which Discord roles give which roles here' })
  roles(): Promise<DiscordRoles> {
    return this.discord.roles();
  }

  @Put('settings/discord-roles')
  @Access('admin')
  @ApiOperation({ summary: "Replace that mapping. It counts from each member's next sign-in with Discord" })
  mapRoles(@Context() context: CommandContext, @Body() body: DiscordRolesDto): Promise<DiscordRoles> {
    return this.discord.mapRoles(context, body);
  }
}
