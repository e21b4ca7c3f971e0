# What a progress bar is waiting for.
step.reading: "reading"
step.typesetting: "typesetting"
step.pictures: "pictures"
step.printing: "printing"
step.playing: "playing"
