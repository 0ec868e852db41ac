# yaml-language-server: $schema=../../docs/game.schema.json
format: 1
id: hedge-duel
name: Hedge Duel
summary: Village witches settle a quarrel on 2d6, where a weak hit has its price.
credit: Written for encounter-log, as an example.

sheet:
  craft: { min: -1, max: 3, default: 1 }
health: { max: 8, words: [grit] }
resources:
  mana: 4
order: any

statuses:
  blighted:
    rule: The blighted lose 1 grit as each of their next two turns starts.
    turns: 2
    turnStart:
      - { hurt: actor, by: 1 }

actions:
  hex:
    rule: Roll 2d6 plus craft. On 10 or more, deal 3. On 7 to 9, deal 2 and take 1. On 6 or less, take 1.
    verb: hexes
    words: [curse, jinx]
    steps:
      - roll: total
        dice: 2d6 + craft
      - value: result
        from: total
        table:
          10+: strong hit
          7-9: weak hit
          6 or less: miss
        words:
          strong hit: [full success]
          weak hit: [partial, mixed]
      - value: damage
        from: result
        table: { strong hit: 3, weak hit: 2, miss: 0 }
      - { hurt: target, by: damage }
      - { if: result != 'strong hit', hurt: actor, by: 1 }

  blight:
    rule: For 2 mana, roll 2d6 plus craft. On 7 or more, the target is blighted.
    verb: casts blight on
    cost: { mana: 2 }
    steps:
      - { roll: total, dice: 2d6 + craft }
      - { value: success, is: total >= 7 }
      - { if: success, give: blighted, to: target }

  mend:
    rule: For 2 mana, a witch restores 2 grit to herself or an ally, and lifts a blight.
    verb: casts mend on
    target: ally
    cost: { mana: 2 }
    steps:
      - { heal: target, by: 2 }
      - { remove: blighted, from: target }

examples:
  - name: A weak hit hurts both
    actions:
      - { type: hex, actor: bo, target: ash, rolls: { total: [3, 4] }, expect: { result: weak hit } }
    after:
      ash: { hp: 6 }
      bo: { hp: 7 }
