extends: mirror.yaml
name: A decisive gun
sides:
  red:
    units:
      big-gun: {type: long-tom, at: 1307, gunnery: 0}
