format: 1
name: Four Meks a side
description: The battle of record sheets that `sangar bench` times, on the benchmark's map.
turns: 12
map: {generate: hills, size: 32x34, seed: 1}
zones:
  west: {edge: west, depth: 2}
  east: {edge: east, depth: 2}
sides:
  blue:
    zone: west
    units:
      blue-ravelin: {type: ravelin}
      blue-petard: {type: petard}
      blue-talbot: {type: talbot}
      blue-whippet: {type: whippet}
  red:
    zone: east
    units:
      red-ravelin: {type: ravelin}
      red-petard: {type: petard}
      red-talbot: {type: talbot}
      red-whippet: {type: whippet}
victory: {share: true}
