title: Trouble at the water tower
ruleset: foe-journeys
combatants:
  - { id: cinder, name: Cinder Vale, sheet: { level: 12, weaponTier: 3, armorTier: 1 } }
  - { id: rusty, name: Rusty Bolt, sheet: { level: 15, weaponTier: 2, armorTier: 2 } }
