# Roll-under d100, a parry in a post of its own, hit locations, bleeding, and initiative each round.
id: percentile
name: Percentile Skirmish
sheet:
  melee: { min: 1, max: 100, default: 60 }
  parry: { min: 0, max: 100, default: 35 }
  agility: 3
  armour: 1
  hit points: 14
  weapon damage: 1d8+1
health: hitPoints
resources:
  stamina: { max: 3, regain: 1 }
initiative: { dice: d10 + agility, every: round, ties: [agility, listed] }
statuses:
  bleeding:
    turns: 3
    turnEnd:
      - { hurt: actor, by: 1 }
actions:
  attack:
    rule: Roll d100 at or under melee. A tenth of that is a critical, which deals full damage at once. 96 or more fumbles.
    verb: attacks
    choose: { all-out: yes/no }
    cost: { stamina: 2 * allOut }
    steps:
      - { value: chance, is: 'clamp(melee + 20 * allOut, 5, 95)', modifiers: add }
      - { roll: attack, dice: d100, low: yes }
      - value: result
        grades:
          - fumble: attack >= 96
          - critical: attack <= ceil(chance / 10)
          - hit: attack <= chance
          - miss: otherwise
      - { if: result == fumble, take: 1, from: stamina }
      - if: result == critical
        then:
          - { hurt: target, by: most(weaponDamage) }
          - { give: bleeding, to: target }
      - { if: result == hit, await: [parry, take it] }
  parry:
    rule: A parry costs 1 stamina, and needs a d100 at or under the skill. Otherwise the attacker rolls damage, less armour.
    when: answer
    verb: parries
    cost: { stamina: 1 }
    steps:
      - { roll: parry, dice: d100, low: yes }
      - { value: success, is: roll <= actor.parry }
      - if: not success
        then:
          - { roll: blow, dice: attacker.weaponDamage, by: attacker }
          - { hurt: defender, by: blow - armour }
  take it:
    rule: parry
    when: answer
    verb: takes the blow
    words: [no parry]
    steps:
      - { roll: blow, dice: attacker.weaponDamage, by: attacker }
      - { hurt: defender, by: blow - armour }
