- name: The witch burns a minion
  you: {board: [Bog Witch]}
  opponent: {board: [Hill Champion]}
  steps: [{cast: Bog Witch, choose: [Hill Champion]}, {expect: {Hill Champion: {health: 6}}}]
