name: a-companion-costs-three-at-sorcery-speed
rules: ["702.139a", "116.2g"]
start: {step: upkeep}
players:
  Ann: {battlefield: [8 Plains], companion: "Lurrus of the Dream-Den"}
  Bob: {}
script:
  - illegal: "Ann: activate Lurrus of the Dream-Den"
  - until main1
  - illegal: "Ann: cast Lurrus of the Dream-Den"
  - "Ann: activate Lurrus of the Dream-Den"
expect: {stack: 0, Ann: {hand: ["Lurrus of the Dream-Den"], command: 0}}
---
name: a-commander-is-not-its-own-companion
rules: ["702.139a"]
players:
  Ann: {battlefield: [3 Plains], command: ["Lurrus of the Dream-Den"]}
  Bob: {}
script: [illegal: "Ann: activate Lurrus of the Dream-Den"]
expect: {Ann: {hand: 0}}
