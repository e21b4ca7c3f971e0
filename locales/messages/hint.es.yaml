hint.did-you-mean: "¿querías decir {{quote .meant}}?"
