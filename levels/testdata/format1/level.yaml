format: 1
title: "Café field"
stars: 2
left: left.png
right: right.png
unlocked_by: [beach]
unlocks: [space]
differences:
  - {name: sun, x: 76, y: 14, radius: 12}
  - name: barn
    x: 20
    y: 40
    radius: 11
