import { DUEL_KINDS, type DuelKind, MAX_OPPONENTS } from '#duels';
import { ChoiceField, IdsField, IntegerField, TextField } from '../http/dto';

const MAX_ID_LENGTH = 80;

export class ChallengeDto {
  @TextField(MAX_ID_LENGTH, { description: 'The id of one of your characters.' })
  character!: string;

  @IdsField(MAX_OPPONENTS, { description: "Characters' ids. They fight on one side." })
  opponents!: string[];

  @ChoiceField(DUEL_KINDS, { optional: true, description: 'By default, pvp.' })
  kind?: DuelKind;

  @TextField(MAX_ID_LENGTH, { optional: true, description: 'The member who is asked to be its GM.' })
  gm?: string;
}

export class DuelQueryDto {
  @ChoiceField(['open', 'all'], { optional: true, description: 'By default, open.' })
  state?: 'open' | 'all';

  @TextField(MAX_ID_LENGTH, { optional: true, description: 'The `next` of the page before.' })
  after?: string;

  @IntegerField(1, 100, { optional: true, description: 'By default, 25.' })
  limit?: number;
}

export class BlockDto {
  @TextField(MAX_ID_LENGTH, { description: "A member's id." })
  member!: string;
}
