title: Two fools on a glacier
ruleset: fighting-level
combatants:
  - id: kael
    name: Kael
    sheet:
      fightingLevel: 60000
      actions: 2
      hp: 60
      attacks:
        - { name: Iron Palm, form: physical, toHit: 75, damage: 20 }
        - { name: Sun Lance, form: emission, toHit: 60, damage: 30 }
      defenses: { dodge: 55, block: 65 }
  - id: nyx
    name: Nyx
    sheet:
      fightingLevel: 50000
      actions: 2
      hp: 50
      attacks:
        - { name: Frost Fang, form: physical, toHit: 80, damage: 25 }
      defenses: { dodge: 60, block: 40 }
