title: An incident in the salon
ruleset: trait-challenge
combatants:
  - id: lucan
    name: Lucan Grey
    sheet: { traits: { physical: 11, social: 8, mental: 8 }, abilities: { brawl: 4, athletics: 2 }, health: 3 }
  - id: odile
    name: Odile
    sheet: { traits: { physical: 10, social: 12, mental: 9 }, abilities: { melee: 3, dodge: 2 }, health: 3 }
