import { Body, Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { ApiOperation, ApiTags } from '@nestjs/swagger';
import { BUILT_IN_ADMIN, hasRole, type Member } from '#access';
import { Departures, LostKeys, Members } from '#application';
import type { InvitedMember, IssuedKey, Me, MemberList, MemberView } from '#community';
import type { CommandContext } from '#event-store';
import { Context } from '../http/command-context';
import { Access, Caller } from './access.decorators';
import { AcceptInvitationDto, AddMemberDto, IssueKeyDto, UpdateMemberDto } from './members.dto';

@ApiTags('members')
@Controller('v1')
export class MembersController {
  constructor(
    private readonly members: Members,
    private readonly lostKeys: LostKeys,
    private readonly departures: Departures,
  ) {}

  @Get('me')
  @Access('player')
  @ApiOperation({ summary: 'Whose key this is' })
  async me(@Caller() caller: Member): Promise<Me> {
    if (caller === BUILT_IN_ADMIN) return { ...caller, label: caller.name, keys: [], accounts: [] };
    const { label, keys, accounts } = await this.members.view(caller.id);
    return { ...caller, label, keys, accounts };
  }

  @Post('me/keys')
  @Access('player')
  @ApiOperation({ summary: 'Get another key. To replace one, get a new one and then revoke the old' })
  issueKey(@Context() context: CommandContext, @Body() { label = 'key' }: IssueKeyDto): Promise<IssuedKey> {
    return this.members.issueKey(context, context.author, label);
  }

  @Delete('me/keys/:key')
  @Access('player')
  @ApiOperation({ summary: 'Revoke one of your keys, by its id' })
  revokeOwnKey(@Context() context: CommandContext, @Param('key') key: string): Promise<MemberView> {
    return this.members.revokeKey(context, context.author, key);
  }

  @Delete('me/accounts/:network/:account')
  @Access('player')
  @ApiOperation({ summary: 'Unlink one of your chat accounts' })
  unlink(
    @Context() context: CommandContext,
    @Param('network') network: string,
    @Param('account') account: string,
  ): Promise<MemberView> {
    return this.members.unlink(context, context.author, { network, account });
  }

  @Post('invitations/accept')
  @Access('public')
  @ApiOperation({ summary: 'Trade an invitation, once, for a key' })
  accept(
    @Context() context: CommandContext,
    @Body() { token, label = 'first key' }: AcceptInvitationDto,
  ): Promise<IssuedKey> {
    return this.lostKeys.accept(context, token, label);
  }

  @Get('members')
  @Access('recorder')
  @ApiOperation({ summary: "List the members. Only an admin sees the members' keys" })
  async list(@Caller() caller: Member): Promise<MemberList> {
    const members = await this.members.list();
    return {
      members: hasRole(caller, 'admin') ? members : members.map((member) => ({ ...member, keys: [], accounts: [] })),
    };
  }

  @Post('members')
  @Access('staff')
  @ApiOperation({ summary: 'Add a member and get their one-time invitation link. Staff may add only players' })
  add(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Body() body: AddMemberDto,
  ): Promise<InvitedMember> {
    return this.members.add(caller, context, body);
  }

  @Patch('members/:id')
  @Access('admin')
  @ApiOperation({ summary: "Change a member's name or role" })
  update(
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Body() body: UpdateMemberDto,
  ): Promise<MemberView> {
    return this.members.update(context, id, body);
  }

  @Delete('members/:id')
  @Access('admin')
  @ApiOperation({ summary: 'Remove a member. Their keys stop working; what they did stays on the record' })
  remove(@Context() context: CommandContext, @Param('id') id: string): Promise<MemberView> {
    return this.departures.remove(context, id);
  }

  @Post('members/:id/invitations')
  @Access('staff')
  @ApiOperation({ summary: 'Replace a lost key. Staff may for a player with whom they have no unsettled fight' })
  inviteAgain(
    @Caller() caller: Member,
    @Context() context: CommandContext,
    @Param('id') id: string,
  ): Promise<InvitedMember> {
    return this.lostKeys.inviteAgain(caller, context, id);
  }

  @Delete('members/:id/keys/:key')
  @Access('admin')
  @ApiOperation({ summary: "Revoke one of a member's keys" })
  revokeKey(
    @Context() context: CommandContext,
    @Param('id') id: string,
    @Param('key') key: string,
  ): Promise<MemberView> {
    return this.members.revokeKey(context, id, key);
  }
}
