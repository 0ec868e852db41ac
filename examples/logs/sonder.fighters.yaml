title: Dawn in the barley field
ruleset: sonder
combatants:
  - id: edda
    name: Edda Thorn
    sheet:
      stats: { body: 3, mind: 1, general: 2 }
      skills: { melee: 3, athletics: 1, dexterity: 2 }
      weapon: longsword
  - id: fenn
    name: Fenn Harrow
    sheet:
      stats: { body: 2, mind: 2, general: 2 }
      skills: { melee: 3, athletics: 2, dexterity: 1 }
      weapon: shortsword
