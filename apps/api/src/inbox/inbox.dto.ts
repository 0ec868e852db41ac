import { ChoiceField, IdsField, IntegerField, TextField } from '../http/dto';

export class InboxQueryDto {
  @ChoiceField(['unread', 'waiting'], { optional: true, description: '`waiting`: what still asks something of you.' })
  only?: 'unread' | 'waiting';

  @TextField(20, { optional: true, description: 'The `next` of the page before.' })
  after?: string;

  @IntegerField(1, 100, { optional: true, description: 'By default, 25.' })
  limit?: number;
}

export class ReadDto {
  @IdsField(100, { optional: true, description: 'The ids of items.' })
  items?: string[];

  @TextField(20, { optional: true, description: "An item's id: it and all before it." })
  through?: string;
}
