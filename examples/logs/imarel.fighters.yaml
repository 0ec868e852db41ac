title: A quarrel on the ferry steps
ruleset: imarel
combatants:
  - { id: harl, name: Harl Dunmore, sheet: { hit: { melee: 90, ranged: 60 }, armorRating: -35 } }
  - { id: ysolde, name: Ysolde, sheet: { hit: { spell: 95, melee: 50 }, armorRating: -20, mysticDefense: -25 } }
