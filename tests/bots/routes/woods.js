export const WOODS_ROUTE = {
  'A Lamp of Your Own': [[18, 12], [31, 13], 'hook 0'],
  Moonflowers: [
    [20, 7],
    [30, 9],
    [38, 11],
    [46, 10],
    [53, 12],
  ],
  'The Night Garden': ['hook 0', [20, 12], 'hook 1', [25, 4], 'moon', [35, 6]],
  'Let Sleeping Cats Lie': [
    [20, 14],
    [28, 14],
    [33, 10],
    [38, 17],
  ],
  'Cat’s Cradle': [[19, 14], [33, 12], [52, 12], 'friend'],
  'The Lamplighters': [[21, 14]],
  'Bedsprings and Biscuits': [
    [33, 10],
    [53, 12],
  ],
  'Grandmother’s Footsteps': ['hook 0', 'fight'],
  'A Lamp on the Wind': [
    [21, 13],
    [41, 13],
    [51, 13],
    [57, 13],
  ],
  'Ahead of the Light': [
    [24, 14],
    [47, 14],
  ],
  'The Hollow Tree': [[13, 15], [17, 5], [27, 5], [27, 10], [27, 15], 'moon'],
  'Who Ate the Lamp?': [[13, 13], [21, 12], [29, 15], 'hook 0', [41, 7], 'moon', [48, 9], [56, 11]],
  'The Little Bear': [[25, 13], [35, 13], [58, 12], [89, 14], [100, 9], [127, 14], 'hook 0'],
};
