- name: Grapeshot is shared out
  you: {board: [{card: Grapeshot Crew, gems: [red, red]}]}
  opponent: {board: [Lamp Runner, Tide Reader]}
  steps:
    - {cast: Grapeshot Crew, choose: [Lamp Runner, 2, Tide Reader, 3]}
    - {expect: {Lamp Runner: {life: 2}, Tide Reader: {life: 3}}}
