# A fight that carries its own table, so that `encounter-log audit` needs no service.
# The skills and their numbers are made up, and are not the game's own. Ash adds Aim's bonus twice.
title: A fight with a table (example)
ruleset: foe-journeys
tables:
  skills:
    - { name: Aim, ap: 2, needed: 30, effects: { hitBonus: 10 } }
    - { name: Curb Stomp, ap: 3, needed: 45, effects: { damageBonus: 2, inflicts: [knocked-down] } }
combatants:
  - { id: ash, name: Ash, sheet: { level: 10, weaponTier: 3, armorTier: 2, ap: 6, skills: [Aim, Curb Stomp] } }
  - { id: bo, name: Bo, sheet: { level: 10, weaponTier: 2, armorTier: 2 } }
actions:
  - { type: initiative, actor: ash, rolls: { initiative: 71 } }
  - { type: initiative, actor: bo, rolls: { initiative: 12 } }
  - { type: attack, actor: ash, target: bo, skill: Aim, rolls: { skill: 55, hit: 24 }, claims: { needed: 20 } }
