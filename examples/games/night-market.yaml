# yaml-language-server: $schema=../../docs/game.schema.json
format: 1
id: night-market
name: Night Market
summary: Back-alley brawls with pools of d6, an opposed defence, and wounds instead of hit points.
credit: Written for encounter-log, as an example.

sheet:
  brawl: { min: 1, max: 8 }
  reflex: { min: 1, max: 8 }
  body: { min: 1, max: 8, default: 4 }
exampleSheet: { brawl: 5, reflex: 3 }
counters: [wounds]
downWhen: wounds >= body
order: { by: [reflex] }

statuses:
  off-balance:
    rule: Whoever rolls no success and two or more ones loses their next turn.
    turns: 1
    skipsTurn: yes

actions:
  strike:
    rule: Roll a d6 for each point of brawl. Each 5 or 6 is a success, and each 6 adds a die.
    verb: strikes at
    steps:
      - { roll: successes, dice: (brawl)d6, successes: 5, explode: 6 }
      - { if: successes == 0 and roll.ones >= 2, give: off-balance, to: actor }
      - { if: successes > 0, await: [evade] }

  evade:
    rule: The target rolls reflex likewise. Each success that they do not match is a wound.
    verb: tries to evade
    when: answer
    words: [dodge, duck, defend]
    steps:
      - { roll: successes, dice: (reflex)d6, successes: 5, explode: 6 }
      - value: damage
        is: max(0, incoming.successes - successes)
        words: ['take # wound']
      - { add: damage, to: defender.wounds }

  flee:
    rule: Two successes on reflex dice get a fighter away.
    verb: runs for it
    steps:
      - { roll: successes, dice: (reflex)d6, successes: 5, explode: 6 }
      - { if: successes >= 2, flee: actor }

examples:
  - name: Three successes against one leave two wounds
    actions:
      - { type: strike, actor: ash, target: bo, rolls: { successes: [6, 5, 1, 2, 3, 5] }, expect: { successes: 3 } }
      - { type: evade, actor: bo, rolls: { successes: [5, 2, 2] }, expect: { damage: 2 } }
    after:
      bo: { wounds: 2 }
